// Package source opens an effect wherever it is kept: in its own file, in a bundle or among the
// presets. A [Source] is the effect with the files that it names.
package source
