// Package effekseer converts Effekseer's effects, .efkefc and .efkproj, of versions 0.7 to 1.8.
//
// A node emits once for each particle of its parent, so it becomes a sub-emitter that plays for that
// particle's life. Effekseer counts in frames of 1/60 s. Its lengths are kept.
package effekseer
