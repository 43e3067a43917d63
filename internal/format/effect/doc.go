// Package effect defines an [Effect], and reads and writes the NAME.fx.yaml file that holds it.
//
// Each setting is declared once, by the tags on its field. [Parse] reads a file, [Effect.Validate]
// checks one, and [File.Bytes] writes changes back into its text, keeping comments and layout.
//
// Units are seconds, world units and degrees. Treat an Effect as immutable once it is shared.
package effect
