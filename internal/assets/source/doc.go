// Package source loads an effect file or a bundle from an fs.FS. A [Source] is the effect with the files
// that it names.
//
// Games link this package, so it knows nothing of presets, projects or saving: see package ondisk.
package source
