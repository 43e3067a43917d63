package document

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Document is an effect with its history and its file.
type Document struct {
	// OnChanged, if set, is told of every change.
	OnChanged func(Change)
	// OnRefused, if set, is told why an edit was not made. The problem's Key is in the artist's words.
	OnRefused func(effect.Problem)

	current *effect.Effect
	// settled is the effect as it was when the gesture in progress began, or
	// current when there is none.
	settled     *effect.Effect
	gesturePath decl.Path
	inOneStep   bool // see AsOneStep
	undos       []step
	redos       []step
	linkState   linkState
	storage
}

// Change describes what happened to a Document.
type Change struct {
	// Before is the effect before the change: still the current one when only
	// the file or the history changed.
	Before *effect.Effect
	// Path is the setting that changed.
	Path decl.Path
	// FromHistory is set for undo and redo.
	FromHistory bool
}

// step is the effect to go back or forward to, and the setting that differs.
type step struct {
	effect *effect.Effect
	path   decl.Path
}

// Effect returns the effect as it now is. It must not be modified.
func (d *Document) Effect() *effect.Effect { return d.current }

// Settled returns the effect as it was before the gesture in progress.
func (d *Document) Settled() *effect.Effect { return d.settled }

// Close stops the document's reports and lets go of its history, which a control that was made
// for it would otherwise keep alive.
func (d *Document) Close() {
	d.OnChanged = nil
	d.OnRefused = nil
	d.undos = nil
	d.redos = nil
	d.linkState = linkState{}
}

// Set gives the setting at path a value of its own type, as one undo step.
func (d *Document) Set(path decl.Path, value any) {
	d.Change(path, value)
	d.EndGesture()
}

// Change gives the setting at path a value of its own type, as part of a
// gesture: all changes up to EndGesture are one undo step, however slow.
func (d *Document) Change(path decl.Path, value any) {
	d.Replace(path, WithBirthsForEvent(d.current, decl.With(d.current, path, value), path))
}

// Replace is Change for an edit that made the whole new effect itself. path is
// what undo should reveal. Every edit comes through here, and is refused unless
// its effect is valid, so the document can always be played and saved.
func (d *Document) Replace(path decl.Path, edited *effect.Effect) (accepted bool) {
	before := d.current
	if effect.Same(before, edited) {
		return true
	}
	edited, problems := edited.Absorbed(before)
	if len(problems) == 0 {
		problems = newlyStale(before, edited)
	}
	return d.accept(path, edited, problems)
}

// ReplaceSettled is Replace for an effect that was made from [Document.Settled], as each stage of a drag is.
func (d *Document) ReplaceSettled(path decl.Path, edited *effect.Effect) (accepted bool) {
	// Replace would give overrides only to the linked rows that differ from the last stage's.
	if absorbed, problems := edited.Absorbed(d.settled); len(problems) == 0 {
		edited = absorbed
	}
	return d.Replace(path, edited)
}

// adopt is Replace, as one undo step, for an effect whose overrides are already what they should be.
func (d *Document) adopt(path decl.Path, edited *effect.Effect) (accepted bool) {
	d.EndGesture()
	defer d.EndGesture()
	return effect.Same(d.current, edited) || d.accept(path, edited, nil)
}

func (d *Document) accept(path decl.Path, edited *effect.Effect, problems effect.Problems) bool {
	before := d.current
	if len(problems) == 0 {
		problems = edited.Validate()
	}
	if len(problems) > 0 {
		if d.OnRefused != nil {
			d.OnRefused(effect.Problem{Key: InWords(edited, decl.Path(problems[0].Key)), Message: problems[0].Message})
		}
		return false
	}
	edited = edited.WithInputsCarried(before)
	d.current = edited
	d.file = d.fileFor(edited)
	d.gesturePath = path
	d.tell(Change{Before: before, Path: path})
	return true
}

// EndGesture makes one undo step of the changes since the last. A gesture that
// ends where it began leaves none.
func (d *Document) EndGesture() {
	if d.inOneStep {
		return
	}
	if !effect.Same(d.settled, d.current) {
		d.undos = withinLimits(append(d.undos, step{d.settled, d.gesturePath}))
		d.redos = nil
	}
	d.settled = d.current
}

// withinLimits forgets the oldest steps. Each has its own copy of the list of emitters, so a large
// effect keeps fewer.
func withinLimits(steps []step) []step {
	first := len(steps)
	emitters := 0
	for ; first > 0 && len(steps)-first < limits.UndoSteps; first-- {
		emitters += len(steps[first-1].effect.Emitters)
		if emitters > limits.UndoEmitters {
			break
		}
	}
	return slices.Delete(steps, 0, first)
}

// CancelGesture takes back the changes since the last EndGesture.
func (d *Document) CancelGesture() {
	if before := d.current; before != d.settled {
		d.current = d.settled
		d.tell(Change{Before: before, Path: d.gesturePath})
	}
}

// History gives the effect before and after each edit that can be undone, oldest first. It tells a
// save which list item each comment belongs to.
func (d *Document) History() (versions []*effect.Effect) {
	for _, step := range d.undos {
		versions = append(versions, step.effect)
	}
	return append(versions, d.current)
}

// CanUndo reports whether there is an edit to take back.
func (d *Document) CanUndo() bool { return len(d.undos) > 0 || d.settled != d.current }

// CanRedo reports whether there is an undone edit to make again.
func (d *Document) CanRedo() bool { return len(d.redos) > 0 }

// Undo takes back the last gesture.
func (d *Document) Undo() { d.travel(&d.undos, &d.redos) }

// Redo makes the last undone gesture again.
func (d *Document) Redo() { d.travel(&d.redos, &d.undos) }

func (d *Document) travel(from, to *[]step) {
	d.EndGesture()
	if len(*from) == 0 {
		return
	}
	before := d.current
	next := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	// The linked files may have changed since.
	relinked, misfits := d.relinked(next.effect)
	next.path = SamePlace(next.path, next.effect, relinked)
	*to = append(*to, step{before, next.path})
	d.current, d.settled = relinked, relinked
	d.file = d.fileFor(relinked)
	d.links = withMisfits(d.links, misfits, d.assets)
	d.tell(Change{Before: before, Path: next.path, FromHistory: true})
}

func (d *Document) tell(change Change) {
	if d.OnChanged != nil {
		d.OnChanged(change)
	}
}
