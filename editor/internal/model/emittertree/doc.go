// Package emittertree arranges an effect's emitters as the emitter list and the timeline show
// them: each sub-emitter under its parent. Its main type is [Tree].
package emittertree
