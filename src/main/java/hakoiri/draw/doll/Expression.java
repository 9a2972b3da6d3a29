package hakoiri.draw.doll;

/** What a doll's eyes and mouth are doing. */
public enum Expression {
    SERENE,
    DELIGHTED,
    STERN,
    SMILING,
    LAUGHING,
    WINKING,
    SURPRISED,
    SLEEPY,
    CHEEKY
}
