package hakoiri.ui.levels;

import hakoiri.answers.input.HandIn;
import hakoiri.audit.Auditor;
import hakoiri.audit.Report;
import hakoiri.formats.Entry;
import hakoiri.puzzle.Problem;
import hakoiri.puzzle.Puzzle;
import hakoiri.search.limits.SearchControl;
import hakoiri.solve.Algorithm;
import hakoiri.solve.Plan;
import hakoiri.solve.Strategy;
import hakoiri.text.InputError;
import hakoiri.ui.kit.Dialogs;
import hakoiri.ui.search.OpenedLog;
import hakoiri.ui.search.SearchModel;
import hakoiri.ui.session.WindowModel;
import java.util.List;

/** Audits a student's log by the algorithm that is chosen, and plays it in the Solver tab. */
final class LogImport {
    private final WindowModel model;
    private final Dialogs dialogs;
    private final Entry.Reading level;
    private final Plan plan;
    private final boolean isMetricChosen;

    /** It takes the settings on the event thread. */
    LogImport(WindowModel model, Dialogs dialogs) {
        this.model = model;
        this.dialogs = dialogs;
        SearchModel search = model.level().search();
        Strategy chosen = search.strategy();
        Strategy strategy = Auditor.takes(chosen.algorithm()) ? chosen : chosen.withAlgorithm(Algorithm.BFS);
        Puzzle puzzle = model.level().board().puzzle();
        plan = Plan.of(new Problem(puzzle, puzzle.start(), search.metric()), strategy)
                .in(Plan.Mode.TEXTBOOK);
        level = model.level()
                .asRead()
                .orElseGet(() -> new Entry.Reading(model.level().board().game().level(), List.of()));
        isMetricChosen = search.isMetricChosen();
    }

    /** Works in the background, and returns what the window should then do. */
    Runnable audit(HandIn file, SearchControl control) {
        Report report = new Auditor(level, plan, isMetricChosen, control).audit(file);
        if (report.replay().entries().isEmpty()) {
            return () -> dialogs.refuse(
                    new InputError(new InputError.Place(file.name(), report.line(), 1, ""), report.message()));
        }
        OpenedLog log = OpenedLog.of(report, file);
        return () -> model.level().search().open(log);
    }
}
