package pegbar.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;

/**
 * Marks a test that takes long by its nature, such as fuzzing, a random walk or a sweep of the whole corpus. {@code mvn verify}
 * leaves it out. {@code mvn verify -Plong} and {@code .ci/run} run it with all the others.
 */
@Tag("long")
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface LongRun {}
