package command

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// Command is something the user can ask for. The zero Command separates others in a menu.
type Command struct {
	Label, Help string
	Keys        []Chord // menus show the first
	Run         func()
	Held        func(down bool) // if set, the key calls this as it goes down and comes up, and only the menu calls Run
	Possible    func() bool     // nil for always
	On          func() bool     // set for a switch, which the menu marks while it is on
}

func (c Command) possible() bool { return c.Run != nil && (c.Possible == nil || c.Possible()) }

// Group is the commands of one menu.
type Group struct {
	Label    string
	Commands []Command
}

// Items returns the group's menu as it should now look.
func (g Group) Items() []widgets.MenuItem {
	items := make([]widgets.MenuItem, len(g.Commands))
	for i, c := range g.Commands {
		items[i] = widgets.MenuItem{Label: c.Label, Help: c.Help, Checked: c.On != nil && c.On()}
		if len(c.Keys) > 0 {
			items[i].Keys = c.Keys[0].String()
		}
		if c.possible() {
			items[i].Action = c.Run
		}
	}
	return items
}

// Chord is a key with the modifiers that are held.
type Chord struct {
	Key      fyne.KeyName
	Modifier fyne.KeyModifier
}

// Plain is a key alone.
func Plain(key fyne.KeyName) Chord { return Chord{Key: key} }

// Ctrl is a key with Ctrl, or with Cmd on macOS.
func Ctrl(key fyne.KeyName) Chord { return Chord{key, fyne.KeyModifierShortcutDefault} }

// Shifted is the chord with Shift as well.
func (c Chord) Shifted() Chord { return Chord{c.Key, c.Modifier | fyne.KeyModifierShift} }

// keyCaps has the names that keyboards give some keys, where Fyne's differ.
var keyCaps = map[fyne.KeyName]string{fyne.KeyReturn: "Enter", fyne.KeyPageUp: "PgUp", fyne.KeyPageDown: "PgDn"}

// String gives the chord as a menu shows it.
func (c Chord) String() string {
	var parts []string
	switch {
	case c.Modifier&fyne.KeyModifierShortcutDefault == 0:
	case runtime.GOOS == "darwin":
		parts = append(parts, "Cmd")
	default:
		parts = append(parts, "Ctrl")
	}
	if c.Modifier&fyne.KeyModifierShift != 0 {
		parts = append(parts, "Shift")
	}
	key := string(c.Key)
	if name, ok := keyCaps[c.Key]; ok {
		key = name
	}
	return strings.Join(append(parts, key), "+")
}
