package hakoiri.cli;

import hakoiri.formats.Entry;
import hakoiri.level.Level;
import hakoiri.level.LevelWriter;
import hakoiri.puzzle.Move;
import hakoiri.puzzle.MoveSequence;
import hakoiri.puzzle.Puzzle;
import hakoiri.solve.ResultText;

/** The output of {@code solve} for a person. */
final class SolutionText {
    private SolutionText() {}

    static void printBoard(Terminal terminal, Entry.Reading reading) {
        Level level = reading.level();
        String credit = level.credit().equals("traditional") ? terminal.text().get("cli.traditional") : level.credit();
        terminal.print(terminal.titleOf(level) + (credit.isEmpty() ? "" : " (" + credit + ")") + "\n\n");
        terminal.print(LevelWriter.picture(level.puzzle(), level.puzzle().start(), terminal.text()) + "\n");
        reading.summary().ifPresent(notes -> terminal.print(terminal.text().get(notes) + "\n"));
    }

    static void printResult(Terminal terminal, SolveReport result) {
        terminal.print(terminal.text().get(ResultText.of(result.problem(), result.outcome())) + "\n");
        terminal.say(
                "cli.effort",
                result.plan().phrase(),
                ResultText.effort(result.progress()),
                result.progress().expanded());
        result.outcome()
                .found()
                .ifPresent(line -> printMoves(terminal, result.problem().puzzle(), line));
    }

    private static void printMoves(Terminal terminal, Puzzle puzzle, MoveSequence line) {
        int width = Integer.toString(line.length()).length() + 1;
        for (int i = 0; i < line.length(); i++) {
            Move move = line.move(i);
            String number = Integer.toString(i + 1);
            terminal.print((i == 0 ? "\n" : "") + " ".repeat(width - number.length()));
            terminal.say(
                    "cli.move",
                    number,
                    puzzle.wording().describe(move.piece()),
                    puzzle.wording().describePlace(line.after(i), move.piece()),
                    move.pathInWords());
        }
    }
}
