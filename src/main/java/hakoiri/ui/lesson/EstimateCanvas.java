package hakoiri.ui.lesson;

import hakoiri.blocks.BlocksPuzzle;
import hakoiri.draw.CostBadge;
import hakoiri.draw.PuzzlePainter;
import hakoiri.draw.blocks.BlocksPainter;
import hakoiri.draw.painters.Painters;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.PuzzleHeuristic;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Domain;
import hakoiri.solve.Plan;
import hakoiri.solve.tree.BoardTree;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.Themes;
import hakoiri.ui.kit.Widgets;
import hakoiri.ui.search.HeuristicFacts;
import hakoiri.ui.search.ShownSearch;
import java.awt.Graphics2D;

/** The board that a search took last. If the search has a heuristic, each piece shows what it adds to h. */
final class EstimateCanvas extends PaintedComponent {
    private static final long serialVersionUID = 1;

    private final transient Text text;
    private final transient ShownSearch search;
    private final transient PuzzlePainter painter;
    private final transient PuzzleHeuristic heuristic;

    EstimateCanvas(Text text, ShownSearch search) {
        this.text = text;
        this.search = search;
        Plan plan = search.plan();
        painter = Painters.of(plan.problem().puzzle());
        heuristic = Domain.of(plan.problem()).heuristic(plan.heuristicName(), new SearchControl());
        Widgets.named("estimate", text.get("board.name"), this);
    }

    private Position position() {
        return search.inHand()
                .map(BoardTree.Item::position)
                .orElse(search.plan().problem().from());
    }

    /** How h comes about. */
    Phrase working() {
        return HeuristicFacts.working(search.plan(), heuristic, position());
    }

    @Override
    protected void draw(Graphics2D g) {
        if (painter instanceof BlocksPainter blocks
                && search.plan().problem().puzzle() instanceof BlocksPuzzle puzzle) {
            g.transform(blocks.fit(getSize(), scale()));
            blocks.paintBoard(g, position(), Themes.paintStyle(text));
            heuristic
                    .explain(position())
                    .costs()
                    .forEach((piece, cost) -> CostBadge.paint(
                            g, blocks.bounds(puzzle.anchorOf(position(), piece)), 17, cost, Themes.paintStyle(text)));
        } else {
            painter.paintStill(g, getSize(), position(), Themes.paintStyle(text));
        }
    }
}
