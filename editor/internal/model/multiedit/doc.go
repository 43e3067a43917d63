// Package multiedit finds what several emitters have in common, and carries an edit of one to the rest.
// Its main type is [Rows].
package multiedit
