package hakoiri.ui.tree;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;

/** The cards of a {@link FrontierStrip}, and how they look. Lengths are in pixels before the user's scale factor. */
public interface StripContent {
    /** One node of the search. */
    interface StripCard {
        /** Paints it in a slot that begins at x = 0, is {@link #pitch} wide, and is as high as the strip. */
        void paint(Graphics2D g, double height, boolean isLeftmost);

        void select();
    }

    /** How many cards there are, including those that do not fit. */
    int total();

    /** How many cards are scrolled off to the left, when there is room for this many. */
    default int skipped(int room) {
        return 0;
    }

    /** The cards to show, from left to right, when there is room for this many. */
    List<? extends StripCard> cards(int room);

    /** The cards in words, for a screen reader. */
    String describe(int room);

    double preferredHeight();

    /** The distance from one card to the next, in a strip of this height. */
    double pitch(double height);

    /** The y of the cards' centre, at which the count of those that do not fit is written. */
    double centreY(double height);

    Color countColor();
}
