package hakoiri.draw;

/** Graphics whose text is set later, in a font that is not known here, so that only its reader can centre it. */
public interface AnchoredText {
    /** Draws text with the middle of its baseline at a point. */
    void drawCentred(String text, double x, double baseline);
}
