package tabbar

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/fxeditor/fxeditor/editor/internal/files/filemenu"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const (
	// Tabs shrink to narrowest before any is left out of the row.
	narrowest, widest = 160, 280
	// shortest keeps the middle of a tab clear of its cross.
	shortest  = 72
	listWidth = 62
)

// Actions are what the user can ask for. Tabs go by their indices.
type Actions struct {
	Show, Close, CloseOthers func(index int)
	Move                     func(from, to int)
	New                      func()
}

// Bar is the row of tabs.
type Bar struct {
	// Content is what goes in the window.
	Content *fyne.Container

	actions Actions
	tabs    []filemenu.Tab
	labels  []string
	shown   int
	// slots has a widget for each index, and first is the first of them in the row.
	slots []*slot
	first int
	// scrolled is set once the wheel has moved the row, which may then leave out the tab on show.
	scrolled  bool
	add, list *widgets.Button
}

// New returns an empty bar.
func New(actions Actions) *Bar {
	b := &Bar{actions: actions}
	b.add = widgets.NewIconButton(theme.ContentAddIcon(), "Start an effect in a new tab. (Ctrl+N)", actions.New)
	b.list = widgets.NewButton("", "List all of the tabs. The wheel scrolls the row.", b.showList)
	b.list.Style = widgets.Flat
	widgets.Name(b.add, "tabs.new")
	widgets.Name(b.list, "tabs.list")
	b.Content = widgets.Arranged(fyne.Size{}, b.arrange, b.add, b.list)
	return b
}

// Set gives the bar its tabs, and the index of the one on show.
func (b *Bar) Set(tabs []filemenu.Tab, shown int) {
	if shown == b.shown && slices.Equal(tabs, b.tabs) {
		return
	}
	b.scrolled = b.scrolled && shown == b.shown
	b.tabs, b.shown = tabs, shown
	b.labels = labelsOf(tabs)
	for len(b.slots) < len(tabs) {
		s := newSlot(b, len(b.slots))
		b.slots = append(b.slots, s)
		b.Content.Objects = append(b.Content.Objects, s)
	}
	b.Content.Refresh()
}

// labelsOf leaves out the usual ending, and tells files of one name apart by their folders.
func labelsOf(tabs []filemenu.Tab) (labels []string) {
	for _, t := range tabs {
		label := strings.TrimSuffix(t.Title, document.EffectEnding)
		if t.Path != "" && slices.ContainsFunc(tabs, func(o filemenu.Tab) bool { return o.Title == t.Title && o.Path != t.Path }) {
			label = filepath.Base(filepath.Dir(t.Path)) + "/" + label
		}
		labels = append(labels, label)
	}
	return labels
}

// widths gives each tab the width of its label, narrowing the widest first, and reports whether all then fit.
func (b *Bar) widths(room float32) (widths []float32, fit bool) {
	for _, label := range b.labels {
		widths = append(widths, max(float32(int(widgets.TextWidth(label)))+labelInset+closeWidth+style.Gap, shortest))
	}
	for most := float32(widest); most >= narrowest; most -= 2 {
		for i := range widths {
			widths[i] = min(widths[i], most)
		}
		if sum(widths) <= room {
			return widths, true
		}
	}
	return widths, false
}

func sum(widths []float32) (total float32) {
	for _, width := range widths {
		total += width
	}
	return total
}

func (b *Bar) arrange(size fyne.Size) {
	if len(b.tabs) == 0 {
		return
	}
	room := size.Width - style.RowHeight - style.Gap
	widths, fit := b.widths(room)
	if !fit {
		room -= listWidth
	}
	b.keepInRow(widths, room)
	x, full := float32(0), false
	for i, s := range b.slots {
		full = full || i >= len(widths) || i > b.first && x+widths[i] > room
		if i >= b.first && !full {
			widgets.Place(s, x, 0, widths[i], size.Height)
			x += widths[i]
			s.Refresh()
		}
		widgets.SetVisible(s, i >= b.first && !full)
	}
	y := (size.Height - style.ControlHeight) / 2
	widgets.SetVisible(b.list, !fit)
	if !fit {
		b.list.SetText(fmt.Sprint(len(b.tabs), " tabs"))
		widgets.Place(b.list, room+style.Gap, y, listWidth, style.ControlHeight)
		x = room + listWidth
	}
	widgets.Place(b.add, x+style.Gap, y, style.RowHeight, style.ControlHeight)
}

// keepInRow scrolls as little as it takes to have the tab on show in the row, and no room wasted at its end.
func (b *Bar) keepInRow(widths []float32, room float32) {
	b.first = min(max(b.first, 0), len(widths)-1)
	if !b.scrolled {
		b.first = min(b.first, b.shown)
		for b.first < b.shown && sum(widths[b.first:b.shown+1]) > room {
			b.first++
		}
	}
	for b.first > 0 && sum(widths[b.first-1:]) <= room {
		b.first--
	}
}

func (b *Bar) scroll(by int) {
	b.first += by
	b.scrolled = true
	b.Content.Refresh()
}

func (b *Bar) showList() {
	var items []widgets.MenuItem
	for i, t := range b.tabs {
		item := widgets.MenuItem{Label: b.labels[i], Help: t.Path, Checked: i == b.shown, Action: b.on(i, b.actions.Show)}
		if t.Unsaved {
			item.Keys = "unsaved"
		}
		items = append(items, item)
	}
	widgets.ShowOptionsBelow(b.list, items)
}

// on gives a menu's action for a tab, which does nothing if the tabs have changed while the menu was open.
func (b *Bar) on(index int, do func(int)) func() {
	meant := b.tabs[index]
	return func() {
		if index < len(b.tabs) && b.tabs[index].Title == meant.Title {
			b.scrolled = false
			do(index)
			b.Content.Refresh()
		}
	}
}

// dragTo moves a tab past its neighbours until it lies under the pointer, and gives its new index.
func (b *Bar) dragTo(index int, x float32) int {
	for range b.tabs {
		at, width := b.slots[index].Position().X, b.slots[index].Size().Width
		inRow := func(i int) bool { return i >= 0 && i < len(b.tabs) && b.slots[i].Visible() }
		to := index
		// A narrow tab passes a wide one only where it would stay, or the two would swap back and forth.
		switch {
		case inRow(index+1) && x > at+max(width, b.slots[index+1].Size().Width):
			to++
		case inRow(index-1) && x < min(at, b.slots[index-1].Position().X+width):
			to--
		default:
			return index
		}
		b.actions.Move(index, to)
		index = to
	}
	return index
}
