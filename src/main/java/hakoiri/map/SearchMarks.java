package hakoiri.map;

import java.util.BitSet;

/** The boards of a map that a search has expanded, and those in its frontier. Nobody changes the sets. */
public record SearchMarks(BitSet expanded, BitSet frontier) {}
