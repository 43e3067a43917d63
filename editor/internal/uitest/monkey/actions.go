package monkey

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/probe"
)

// An action is a gesture: what it is aimed at, and its xdotool commands.
type action struct {
	aim   string
	words []string
}

// window is where the pointer may go. Beyond it, the window manager would take the clicks.
var window = image.Rect(2, 2, 1438, 898)

// Some come twice, to be likelier. None quits.
var (
	windowKeys = strings.Fields(`ctrl+z ctrl+z ctrl+z ctrl+z ctrl+shift+z ctrl+y ctrl+c ctrl+v ctrl+d ctrl+g ctrl+shift+g e ctrl+s ctrl+e ctrl+shift+e
		ctrl+shift+e ctrl+shift+o ctrl+f ctrl+Up ctrl+Down Delete Delete F2 space space r Left Right shift+Left shift+Right Home End
		i o x f g h c m s 0 1 3 7 shift+f shift+m shift+m Tab shift+Tab Escape Return BackSpace`)
	popoverKeys = strings.Fields("Down Down Up Return Return Tab Delete ctrl+z space")
	numbers     = strings.Fields("0 1 2 3 5 12 60 250 -1 -3 0.5 0.25 0,1 0.01 2*0.3 6f 1e-9 1e4 1e9 -1e9 1e39 1/0")
	words       = []string{"spark", "a: b", "# x", "null", "NaN", "#ff8040", "size", "life", "../up", "/no/such", "'", " ", strings.Repeat("long ", 12)}
	fileNames   = []string{"one", "two", "one.fx.yaml", "../three", "dot.png", "/not-here"}
)

// panels says how often a control of each panel is aimed at. One that is not listed counts 2.
var panels = map[string]int{"inspector": 16, "emitters": 4, "curve": 4, "export": 5, "menubar": 4, "viewport": 4, "timeline": 3, "gallery": 1}

// A chooser picks the next action from what the window shows.
type chooser struct {
	random *rand.Rand
	// beneath holds the controls that were on show when no popover was.
	beneath map[string]probe.Area
	// covered counts the actions since then.
	covered int
	// quit covers every place where the menu has had Quit, as it may open just before a click.
	quit image.Rectangle
}

func oneOf[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

func (c *chooser) chance(percent int) bool { return c.random.IntN(100) < percent }

func rectangle(a probe.Area) image.Rectangle {
	return image.Rect(a.X, a.Y, a.X+max(a.Width, 1), a.Y+max(a.Height, 1))
}

func press(keys ...string) action { return action{"keys", append([]string{"key"}, keys...)} }

func (c *chooser) next(s probe.State) action {
	c.covered++
	if s.Popovers == 0 {
		c.beneath = s.Controls
		c.covered = 0
	}
	if area, shown := s.Controls["menu.Quit"]; shown {
		c.quit = c.quit.Union(rectangle(area))
	}
	switch {
	case c.chance(4*(c.covered-1)) || showsPalette(s):
		return press("Escape")
	case s.Popovers == 0 && c.chance(3):
		return c.usePalette()
	case s.Typing && c.chance(75):
		return c.typing(s)
	case s.Popovers > 0 && !s.Shows("menu.Quit") && c.chance(10):
		return press(oneOf(c.random, popoverKeys))
	case s.Popovers == 0 && c.chance(2):
		return press(oneOf(c.random, tabKeys))
	case s.Popovers == 0 && c.chance(4):
		return c.selectSeveral(s)
	case s.Popovers == 0 && c.chance(20):
		return press(oneOf(c.random, windowKeys))
	}
	aim, at := c.aim(s)
	if at.In(c.quit) && !strings.HasPrefix(aim, "menu.") || aim == "menu.Quit" {
		return press("Escape")
	}
	if strings.HasPrefix(aim, "menu") || strings.HasPrefix(aim, "answer.") {
		return action{aim, append(moveTo(at), "click", "1")}
	}
	if words, ok := c.projectGesture(s, aim, at); ok {
		return action{aim, words}
	}
	return action{aim, c.gesture(at)}
}

func (c *chooser) typing(s probe.State) action {
	texts := numbers
	if s.Shows("picker.name") {
		texts = fileNames
	} else if s.Shows("move.name") {
		texts = movedNames
	} else if c.chance(20) {
		texts = words
	}
	end := oneOf(c.random, []string{"Return", "Return", "Return", "Return", "Tab", "End"})
	return action{"typing", []string{"type", "--delay", "2", "--args", "1", "--", oneOf(c.random, texts), "key", end}}
}

// aim picks a named control, or now and then any place, since many controls have no name.
func (c *chooser) aim(s probe.State) (string, image.Point) {
	within := window
	if area, shown := s.Controls[fmt.Sprint("popover.", s.Popovers)]; shown {
		within = rectangle(area).Intersect(window)
	}
	byPanel := map[string][]string{}
	weighted := []string(nil)
	for _, name := range slices.Sorted(maps.Keys(s.Controls)) {
		_, hidden := c.beneath[name]
		if hidden && s.Popovers > 0 || !rectangle(s.Controls[name]).Overlaps(within) {
			continue
		}
		panel, _, _ := strings.Cut(name, ".")
		if byPanel[panel] == nil {
			weighted = append(weighted, slices.Repeat([]string{panel}, cmp.Or(panels[panel], 2))...)
		}
		byPanel[panel] = append(byPanel[panel], name)
	}
	aim := "anywhere"
	if len(weighted) > 0 && c.chance(88) {
		aim = oneOf(c.random, byPanel[oneOf(c.random, weighted)])
		within = rectangle(s.Controls[aim]).Intersect(within)
	}
	return aim, within.Min.Add(image.Pt(c.random.IntN(within.Dx()), c.random.IntN(within.Dy())))
}

func moveTo(at image.Point) []string {
	x, y := min(max(at.X, window.Min.X), window.Max.X), min(max(at.Y, window.Min.Y), window.Max.Y)
	return []string{"mousemove", "--window", "WINDOW", strconv.Itoa(x), strconv.Itoa(y), "sleep", "0.02"}
}

func (c *chooser) gesture(at image.Point) []string {
	var words []string
	switch percentile := c.random.IntN(100); {
	case percentile < 45:
		words = []string{"click", "1"}
	case percentile < 53:
		words = []string{"click", "--repeat", "2", "--delay", "40", "1"}
	case percentile < 65:
		words = []string{"click", "3"}
	case percentile < 77:
		words = []string{"click", "--repeat", strconv.Itoa(1 + c.random.IntN(12)), "--delay", "5", oneOf(c.random, []string{"4", "5", "5"})}
	default:
		words = c.drag(at)
	}
	if c.chance(10) {
		held := oneOf(c.random, []string{"ctrl", "shift"})
		words = slices.Concat([]string{"keydown", held}, words, []string{"keyup", held})
	}
	return append(moveTo(at), words...)
}

// drag sometimes presses a key on the way, which may delete or undo what is being dragged.
func (c *chooser) drag(at image.Point) []string {
	button := oneOf(c.random, []string{"1", "1", "1", "1", "1", "2", "3"})
	reach := oneOf(c.random, []int{10, 40, 40, 200})
	words := []string{"mousedown", button}
	for range 2 + c.random.IntN(4) {
		at = at.Add(image.Pt(c.random.IntN(2*reach)-reach, c.random.IntN(2*reach)-reach))
		words = append(words, moveTo(at)...)
		if c.chance(8) {
			words = append(words, "key", oneOf(c.random, []string{"Escape", "ctrl+z", "Delete", "ctrl+d", "ctrl+s"}))
		}
	}
	return append(words, "mouseup", button)
}
