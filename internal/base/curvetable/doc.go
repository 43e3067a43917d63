// Package curvetable holds the insides of package curves' tables, which the engine reads a column at a time.
package curvetable
