package hakoiri.text;

/** A value of a phrase that is not in the word lists, and so carries its own wording for each language. */
public record Translation(String english, String portuguese) {
    String in(Language language) {
        return switch (language) {
            case ENGLISH -> english;
            case PORTUGUESE -> portuguese;
        };
    }
}
