package hakoiri.draw.export;

import hakoiri.puzzle.Puzzle;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import hakoiri.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/** The conventions of a search in words, which an exam question and its key must share. */
final class SearchRules {
    private SearchRules() {}

    /** The aim first, and then all that a student needs, besides the algorithm, to arrive at the program's tree. */
    static List<Phrase> of(Plan plan) {
        Puzzle puzzle = plan.problem().puzzle();
        Algorithm algorithm = plan.algorithm();
        boolean testsWhenTaken = algorithm == Algorithm.ASTAR || algorithm == Algorithm.IDASTAR;
        String skipped =
                algorithm.hasRounds() || algorithm == Algorithm.ASTAR ? "sheet.skip.noNearer" : "sheet.skip.found";
        List<Phrase> rules = new ArrayList<>();
        rules.add(puzzle.wording().describeAim());
        if (puzzle.isWonByLeaving()) {
            rules.add(Phrase.of("sheet.door"));
        }
        rules.add(Phrase.of("sheet." + puzzle.wording().unit(plan.problem().metric())));
        rules.add(puzzle.wording().describeOrder());
        rules.add(Phrase.of(plan.remembersVisited() ? skipped : "sheet.skip.onPath"));
        if (puzzle.piecesSlide() && !puzzle.isTiles() && plan.problem().from().pieces() > 2) {
            rules.add(Phrase.of("sheet.likePieces"));
        }
        if (algorithm.frontier() == Algorithm.Frontier.PRIORITY_QUEUE) {
            rules.add(Phrase.of(algorithm == Algorithm.ASTAR ? "sheet.ties.leastH" : "sheet.ties.oldest"));
        }
        rules.add(Phrase.of(testsWhenTaken ? "sheet.test.taken" : "sheet.test.found"));
        return rules;
    }
}
