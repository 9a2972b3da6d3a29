package hakoiri.ui.board;

import hakoiri.level.LevelTitle;
import hakoiri.play.Game;
import hakoiri.play.Score;
import hakoiri.puzzle.Direction;
import hakoiri.puzzle.Position;
import hakoiri.puzzle.Step;
import hakoiri.puzzle.Wording;
import hakoiri.text.Phrase;
import hakoiri.text.Text;
import hakoiri.ui.kit.Announcer;
import hakoiri.ui.kit.PaintedComponent;
import hakoiri.ui.kit.PaintedPart;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The board for a screen reader. It adds to each message what a sighted player takes from the picture, and names each piece. */
final class BoardSpeech {
    private final BoardModel model;
    private final Text text;
    private final Wording wording;
    private final PaintedComponent board;
    private final Announcer announcer;
    private final IntFunction<Rectangle> areaOf;

    /** It stays empty until a screen reader asks, so that nobody else pays for naming every piece after each move. */
    private List<PaintedPart> pieces = List.of();

    /** The position that the pieces' names describe. */
    private Position named;

    /** The step that the next message refuses, if it is a refusal. */
    private @Nullable Step refused;

    BoardSpeech(BoardModel model, Text text, PaintedComponent board, IntFunction<Rectangle> areaOf) {
        this.model = model;
        this.text = text;
        this.board = board;
        this.areaOf = areaOf;
        wording = model.puzzle().wording();
        named = model.positionOnShow();
        announcer = new Announcer(board, text.get(introduction()));
        // Of the messages that one command sends, only the last is spoken, and the model tells of a move after its
        // message.
        model.said.listen(message -> say(inFull(message)));
        model.moved.then(() -> say(model.game().isWon() ? win() : move()));
        model.refused.listen(step -> refused = step);
        model.changed.then(this::followPosition);
    }

    private void say(Phrase phrase) {
        announcer.say(text.get(phrase));
    }

    private Phrase inFull(Phrase message) {
        Step step = refused;
        refused = null;
        if (step != null) {
            return refusal(step);
        }
        return message.equals(model.describeSelection()) ? selection() : message;
    }

    private Phrase introduction() {
        return Phrase.of(
                "spoken.level",
                LevelTitle.of(model.game().level()),
                wording.describeAim(),
                model.game().isWon() ? result() : selection());
    }

    private Phrase selection() {
        return Phrase.of("spoken.selected", describe(model.position(), model.selected()));
    }

    private Phrase move() {
        Position position = model.position();
        int piece = model.selected();
        return Phrase.of(
                "spoken.move",
                model.message(),
                wording.describe(piece),
                wording.describePlace(position, piece),
                ways(position, piece));
    }

    /** A wheel's refusal already names its obstacle, and so does that of a piece that slides only along its length. */
    private Phrase refusal(Step step) {
        Phrase refusal = wording.describeRefusal(model.position(), step);
        Phrase obstacle = wording.describeObstacle(model.position(), step);
        return obstacle.equals(refusal) || obstacle.equals(Phrase.of("obstacle.lengthwise"))
                ? refusal
                : Phrase.of("spoken.refusal", refusal, obstacle);
    }

    private Phrase win() {
        return Phrase.of("spoken.win", model.message(), result());
    }

    private Phrase result() {
        Game game = model.game();
        Score score = game.score();
        return Phrase.of(
                "spoken.result",
                wording.amount(score.length(), game.level().metric()),
                model.par().isPresent() ? Phrase.of("status.par", model.par().getAsInt()) : Phrase.of("banner.noPar"),
                score.aid().phrase(),
                Phrase.of("result.stars", score.stars(model.par()), Score.MOST_STARS));
    }

    /** Its name, size and place, and the ways that it can go. */
    private Phrase describe(Position position, int piece) {
        List<Phrase> facts = new ArrayList<>(List.of(wording.describe(piece)));
        wording.describeSize(piece).ifPresent(facts::add);
        facts.add(wording.describePlace(position, piece));
        facts.add(ways(position, piece));
        return Phrase.joined(facts);
    }

    private Phrase ways(Position position, int piece) {
        Optional<Phrase> ways = Stream.of(Direction.values())
                .filter(way ->
                        model.puzzle().step(position, new Step(piece, way)).isPresent())
                .map(Direction::phrase)
                .reduce((before, next) -> Phrase.of("spoken.or", before, next));
        return ways.map(all -> Phrase.of("spoken.ways", all)).orElse(Phrase.of("spoken.stuck"));
    }

    List<PaintedPart> pieces() {
        if (pieces.isEmpty()) {
            pieces = IntStream.range(0, named.pieces())
                    .mapToObj(piece -> new PaintedPart(board, piece, () -> areaOf.apply(piece)))
                    .toList();
            namePieces();
        }
        return pieces;
    }

    private void followPosition() {
        if (!named.equals(model.positionOnShow())) {
            named = model.positionOnShow();
            namePieces();
        }
    }

    private void namePieces() {
        for (int piece = 0; piece < pieces.size(); piece++) {
            pieces.get(piece).getAccessibleContext().setAccessibleName(text.get(describe(named, piece)));
        }
    }
}
