package hakoiri.answers.input;

/**
 * A line of a file, without colour codes and control characters.
 *
 * @param number from 1
 * @param isCut whether the line is too long to hold at once, and goes on in the next one of the same number
 */
public record Line(int number, String text, boolean isCut) {}
