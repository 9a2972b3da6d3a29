package hakoiri.lesson;

import java.util.List;

/** A series of slides. There is at least one. */
public record Lesson(String title, List<Slide> slides) {}
