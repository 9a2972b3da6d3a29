package hakoiri.draw.maze;

import hakoiri.draw.Palette;
import hakoiri.text.Phrase;
import java.awt.Color;

/** The states that a cell of a maze is drawn in. They lie on the dark floor, so they are the same in both themes. */
public enum CellLook {
    EXPANDING(0xFFD9A0, 0xF08A12, "look.expanding"),
    WAITING(0xDCEBFB, 0x2F86DC, "look.waiting"),
    EXPANDED(0xCBBBA0, 0xCBBBA0, "look.expanded"),
    CUT_OFF(0x4A2620, 0xE8705F, "look.cut_off"),
    KEPT(0x54463A, 0x54463A, "look.kept"),
    START(0xC23B2E, 0xC23B2E, "map.start"),
    /** An expanded board on the way to the board in hand. */
    PATH(0xF6E7C6, 0xE0B060, "maze.path"),
    SOLUTION(0xCDEFCF, 0x35A04C, "look.solution");

    private final int fill;
    private final int edge;
    private final String key;

    CellLook(int fill, int edge, String key) {
        this.fill = fill;
        this.edge = edge;
        this.key = key;
    }

    public Color fill() {
        return new Color(fill);
    }

    public Color edge() {
        return new Color(edge);
    }

    /** The colour of text on the fill. */
    public Color ink() {
        return this == CUT_OFF || this == KEPT || this == START ? Palette.CREAM : new Color(0x1E1710);
    }

    /** The one colour of a cell that is too small for a frame. */
    Color solid() {
        return Palette.mix(edge(), fill(), this == CUT_OFF ? 0.45f : 0.15f);
    }

    /** Whether a cell that is too small for its number shows it as a shade. */
    boolean isShaded() {
        return this == EXPANDED || this == PATH || this == SOLUTION;
    }

    Phrase phrase() {
        return Phrase.of(key);
    }
}
