// Package dialog shows modal dialogs: [Ask] for a question that must be answered, and [Tell] for a message
// that must be read.
package dialog
