package hakoiri.ui.tree;

import hakoiri.ui.kit.PanZoom;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.util.Optional;
import java.util.function.Consumer;

/** Applies the mouse and the zooming keys to the tree's diagram, which measures before the user's scaling. */
record TreeGestures(TreeView view) implements PanZoom.Target {

    @Override
    public void pan(double right, double down) {
        view.move(port -> port.pan(right / view.scale(), down / view.scale()));
    }

    /** Much of a large tree is empty space, so zooming in aims at the nearest board, which then stays in view. */
    @Override
    public void zoom(double factor, Optional<Point> pointer) {
        Optional<Point2D> about =
                pointer.map(view::unscaled).map(point -> factor > 1 ? view.snapToBoard(point) : point);
        view.move(port -> port.zoom(factor, about));
    }

    @Override
    public void fit() {
        view.setMode(TreeViewport.CameraMode.FIT);
    }

    @Override
    public void click(Point point) {
        view.at(view.unscaled(point)).ifPresent(view::select);
    }

    @Override
    public void doubleClick(Point point) {
        view.activate();
    }

    @Override
    public Optional<Consumer<Point>> controlAt(Point pressed) {
        boolean isInOverview =
                view.showsOverview() && TreeOverview.boundsIn(view.viewSize()).contains(view.unscaled(pressed));
        return isInOverview ? Optional.of(this::centreOn) : Optional.empty();
    }

    private void centreOn(Point inOverview) {
        view.move(port -> {
            Point2D there = TreeOverview.locate(port.scene(), view.viewSize(), view.unscaled(inOverview));
            port.centreOn(there.getX(), there.getY());
        });
    }
}
