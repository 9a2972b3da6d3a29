package hakoiri.testing;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;

/** A test that starts a child process. {@code make check} leaves it out. */
@Retention(RetentionPolicy.RUNTIME)
@Tag("process")
public @interface StartsProcess {}
