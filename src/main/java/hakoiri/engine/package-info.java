/** Boards packed into arrays of words, and the hash table in which the tuned searches keep them. */
@NullMarked
package hakoiri.engine;

import org.jspecify.annotations.NullMarked;
