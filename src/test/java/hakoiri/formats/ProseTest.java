package hakoiri.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hakoiri.text.InputError;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProseTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Hello, world",
                "this is just some text",
                "I am a cat.",
                "Dear Ana,\n\nThe class is on Monday, in room 12.\nBring your work.\n\nSee you there!\n\nThanks,\nBob",
                "Olá, pessoal! A entrega é amanhã, às 10h.\nNão se esqueçam do relatório.",
                "Note: the deadline has moved\nto the end of the week",
                "2024 was a long year\nand so was the next",
                "Привет, как дела?",
                "# Shopping list\n- two eggs\n- some milk\n- fresh bread"
            })
    void proseIsRefusedAsAWhole(String prose) {
        assertThatThrownBy(() -> LevelImporter.read("pasted", prose)).hasMessageEndingWith("input.prose");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "My very first level\nD?\nS.",
                "The whole family\n\ndd ppi\ndd p?m\nrriimms\nttoicns\ntooicn",
                "title: A long title for a small board\nD?.S",
                "D,dad,.\nmum,kid,.\n,S,"
            })
    void aFaultyBoardKeepsItsOwnError(String board) {
        assertThatThrownBy(() -> LevelImporter.first("pasted", board)).hasMessageMatching(".*input.(stray|longCell)");
    }

    @Test
    void aBoardAmongProseCanStillBeChosen() throws InputError {
        List<Entry> entries = LevelImporter.read(
                "mail", "Here is the board, as promised.\nIt took me all day,\nso do enjoy it.\n\nD.\nS.");
        assertThat(entries).hasSize(2);
        assertThatThrownBy(entries.get(0)::read).hasMessageEndingWith("input.prose");
        assertThat(entries.get(1).read().level().puzzle().start().pieces()).isOne();
    }
}
