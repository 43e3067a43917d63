// Package probe lets a test see into the running editor: where its named controls
// are, and what state it is in. It only looks; tests act by mouse and keys.
//
// With [EnvVar] set in its environment, the editor answers each line on its standard
// input with a State, as a line of JSON on its standard output.
package probe
