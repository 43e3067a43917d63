package workspace

import (
	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Topic is a set of things that can change.
type Topic uint

// The topics. Combine them with |.
const (
	// Opened is another effect taking the place of this one. Every other topic
	// is published with it.
	Opened Topic = 1 << iota
	// Edited is any change to the effect, undo and redo included.
	Edited
	// Saved is a change of the document's file, or of whether it is saved.
	Saved
	// Selected is a change of the selected emitter.
	Selected
	// KeysClaimed is a call of ClaimKeys.
	KeysClaimed
	// CurveChosen is a change of the curve in the curve panel.
	CurveChosen
	// Muted is a change of which emitters are shown, or of the layer that is shown alone.
	Muted
	// Folded is a change of which groups and links hide their members.
	Folded
	// RecordingChanged is a change of the recorded input.
	RecordingChanged
	// Counted is a change of the live particle counts.
	Counted
	// Reported is a change of the status line.
	Reported
	// Diagnosed is a change of the emitters' warnings.
	Diagnosed
	// Revealed asks for the setting at RevealedPath to be brought into view.
	Revealed
	// SeekRequested asks for a moment at which the selected emitter can be seen.
	SeekRequested

	everything = Revealed - 1
)

// Workspace is the state that the panels share.
type Workspace struct {
	doc         *document.Document
	subscribers []subscriber
	selection
	visibility
	status
	alone     layerView
	tree      cachedTree
	recording *inputreplay.Recording
	counts    []int
	colors    map[string]int // an index for style.EmitterColor, by emitter name
	keyTarget func(key fyne.KeyName) bool
	// keyBorrower is offered keys before keyTarget.
	keyBorrower func(key fyne.KeyName) bool
}

type subscriber struct {
	topics Topic
	notify func()
}

// New returns a workspace with doc open.
func New(doc *document.Document) *Workspace {
	w := &Workspace{}
	w.Open(doc)
	return w
}

// Open puts doc in the place of the open document.
func (w *Workspace) Open(doc *document.Document) {
	if w.doc != nil {
		w.doc.Close()
	}
	w.Switch(doc, nil)
}

func (w *Workspace) reset(doc *document.Document) {
	w.doc = doc
	w.visibility = visibility{}
	w.alone = layerView{}
	w.counts = nil
	w.keyTarget = nil
	w.recording = &inputreplay.Recording{}
	w.colors = map[string]int{}
	w.followColors(nil, nil, false)
	doc.OnChanged = w.documentChanged
	doc.OnRefused = func(why effect.Problem) { w.Report(Failure, "Not changed: "+why.Error()) }
	w.selection = selection{emitter: firstSelected(doc)}
	w.followCurve()
	w.message = Message{}
	w.warning = ""
	w.emitterWarnings = nil
}

// Document returns the open document. Ask each time: Open replaces it.
func (w *Workspace) Document() *document.Document { return w.doc }

// Effect returns the effect as it now is. It must not be modified.
func (w *Workspace) Effect() *effect.Effect { return w.doc.Effect() }

// Assets returns where the effect's textures come from.
func (w *Workspace) Assets() *assets.Set { return w.doc.Assets() }

// Subscribe calls notify, once, after each change to any of the topics.
func (w *Workspace) Subscribe(topics Topic, notify func()) {
	w.subscribers = append(w.subscribers, subscriber{topics, notify})
}

func (w *Workspace) publish(topics Topic) {
	for _, s := range w.subscribers {
		if s.topics&topics != 0 {
			s.notify()
		}
	}
}

func (w *Workspace) documentChanged(change document.Change) {
	topics := Saved
	if change.Before != w.Effect() {
		renamed := document.Renamings(change.Before, w.Effect())
		w.followColors(change.Before.Emitters, renamed, change.FromHistory)
		topics |= Edited | w.followEmitters(renamed) | w.followRecording(change.Before) | w.followSelection(change, renamed)
		if w.message.Text != "" {
			w.message = Message{}
			topics = topics | Reported
		}
	}
	w.publish(topics)
}

// Count returns how many particles the emitter at index has on show. A group has none of its own.
func (w *Workspace) Count(index int) int {
	if emitters := w.Effect().Emitters; index < 0 || index >= min(len(w.counts), len(emitters)) || !emitters[index].IsEmitter() {
		return 0
	}
	return w.counts[index]
}

// CountWithin is Count with a group's or link's members.
func (w *Workspace) CountWithin(index int) (sum int) {
	for i, end := index, w.Effect().End(index); i < end; i++ {
		sum += w.Count(i)
	}
	return sum
}

// SetCounts publishes the live particle counts, by emitter index.
func (w *Workspace) SetCounts(counts []int) {
	w.counts = append(w.counts[:0], counts...)
	w.publish(Counted)
}

// ClaimKeys gives a panel the first chance at plain keys, such as Delete, until
// another claims them. A panel claims them when it is clicked; handle reports
// whether it used the key.
func (w *Workspace) ClaimKeys(handle func(key fyne.KeyName) bool) {
	w.keyTarget = handle
	w.publish(KeysClaimed)
}

// BorrowKeys is ClaimKeys for the length of a drag. release gives them back to the panel that had them.
func (w *Workspace) BorrowKeys(handle func(key fyne.KeyName) bool) (release func()) {
	w.keyBorrower = handle
	return func() { w.keyBorrower = nil }
}

// OfferKey gives a key to the panel that claimed the keys, and reports whether it used it.
func (w *Workspace) OfferKey(key fyne.KeyName) bool {
	return w.keyBorrower != nil && w.keyBorrower(key) || w.keyTarget != nil && w.keyTarget(key)
}
