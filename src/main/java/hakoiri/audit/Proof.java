package hakoiri.audit;

import java.util.Optional;

/** One way in which a log can show that no right search of its kind took these boards. */
interface Proof {
    /** The first place at which it does. */
    Optional<Finding> firstFault();
}
