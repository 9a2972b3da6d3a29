/** What the window shows, without its components and in no language. Start at {@code WindowModel}. Only the event thread uses it. */
@NullMarked
package hakoiri.ui.model;

import org.jspecify.annotations.NullMarked;
