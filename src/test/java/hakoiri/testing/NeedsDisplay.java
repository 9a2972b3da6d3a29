package hakoiri.testing;

import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;

/** A test that opens a window. {@code make check} leaves it out, and is headless, so one that lacks this fails there. */
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Tag("display")
public @interface NeedsDisplay {}
