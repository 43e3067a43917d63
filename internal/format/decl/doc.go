// Package decl reads the declarations of an effect's settings from struct tags, and reaches any
// setting by its [Path]. Loading, validation, saving and the inspector all work from a [Setting].
//
// The tags of a field are:
//
//	key      its key in the file; a field without one is no setting
//	label    its name in the window, if the key in words will not do
//	help     one line that says what it does
//	unit     shown after its numbers
//	zero     shown in place of 0, where that means automatic or unlimited
//	group    its section of the inspector; the fields after it stay in that group
//	default  as it would be written in a file; else the zero value
//	min, max the least and most that each of its numbers may be
//	above    like min, but the number itself is refused
//	slider   "low high": the span of usual values, where the control shows a bar
//	choices  the words it may be, with spaces between; the field has a named string type, with a
//	         constant for each
//	is       any of: whole (no fractions), infinite (may be), required, written (saved even at its default),
//	         unbound (follows no parameter), single (no ranges, no between), off (may be, of a time step),
//	         seldom (used, so the inspector folds it away while it is at its default),
//	         linking (names another effect, or a part of one)
//	in       the kinds of list item that have it, or "all"; if left out, only the usual kind
//	inHelp   its help in any kind of item but the usual one
//	when     the conditions under which it has an effect; see [Inactive]
package decl
