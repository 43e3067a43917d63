package editor_test

import (
	"fmt"
	"image"
	"image/png"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/driver"
)

func wantTabs(e *driver.Editor, shown, all string) driver.State {
	return e.Until("the tabs "+all+", with "+shown+" on show", func(s driver.State) bool {
		return s.Title == shown+".fx.yaml" && strings.ReplaceAll(strings.Join(s.Tabs, ","), ".fx.yaml", "") == all && !s.Busy
	})
}

func keepTabs(t *testing.T, program string) {
	e := start(t, program)
	for i, name := range []string{"a", "b", "c"} {
		open(e, write(t, e.Folder, name+".fx.yaml", oneEmitter))
		e.Until(name+" to open", func(s driver.State) bool { return s.Title == name+".fx.yaml" && s.Popovers == 0 })
		pause(e)
		setRate(e, strconv.Itoa(21+i), float64(21+i))
	}
	e.Press("Home", "shift+Right")
	left := e.Until("ten steps", func(s driver.State) bool { return s.Time > 0.16 && s.Time < 0.17 })
	e.Press("ctrl+Tab")
	wantTabs(e, "a", "a •,b •,c •")
	e.Drag(e.Centre("tabs.0"), e.Centre("tabs.1").Add(image.Pt(10, 0)), "a to pass b", func(s driver.State) bool { return s.Tabs[0] == "b.fx.yaml •" })
	e.Press("ctrl+Next")
	if s := wantTabs(e, "c", "b •,a •,c •"); s.Time != left.Time || s.Playing {
		t.Errorf("c was left paused at %v, and is at %v, playing %v", left.Time, s.Time, s.Playing)
	}
	time.Sleep(3 * time.Second) // Copies and settings are written within about a second.
	e.Crash()

	e.Click("answer.Recover")
	wantTabs(e, "c", "b •,a •,c •")
	e.Press("ctrl+q")
	for _, c := range []struct {
		title, answer string
		rate          float64
	}{{"b", "Save", 22}, {"a", "Don't save", 21}, {"c", "Save", 23}} {
		e.Until("a question about "+c.title, func(s driver.State) bool {
			return s.Title == c.title+".fx.yaml" && s.Shows("answer.Save") && s.Effect.Emitters[0].Rate.Min == c.rate
		})
		e.Click("answer." + c.answer)
	}
	e.RunAgain()
	if s := wantTabs(e, "c", "b,a,c"); s.Time != left.Time || s.Playing || s.Popovers > 0 || s.Effect.Emitters[0].Rate.Min != 23 {
		t.Errorf("c came back at %v, playing %v, under %d dialogs, as\n%s", s.Time, s.Playing, s.Popovers, s.Text)
	}
	e.Click("tabs.1")
	if s := wantTabs(e, "a", "b,a,c"); s.Effect.Emitters[0].Rate.Min != 10 {
		t.Errorf("a came back as\n%s", s.Text)
	}
}

// TestTwentyTabsTakeLittleMoreThanOne gives each tab a texture of its own, which takes 4 MB once decoded.
func TestTwentyTabsTakeLittleMoreThanOne(t *testing.T) {
	const tabs, allowedHeap = 20, 40e6 // The other 19 textures would take 76 MB.
	e := start(t, driver.Build(t))
	var picture strings.Builder
	if err := png.Encode(&picture, image.NewNRGBA(image.Rect(0, 0, 1024, 1024))); err != nil {
		t.Fatal(err)
	}
	var remembered []string
	for i := 1; i <= tabs; i++ {
		name := fmt.Sprint("effect-", i)
		write(t, e.Folder, name+".png", picture.String())
		path := write(t, e.Folder, name+".fx.yaml", oneEmitter+"    texture: "+name+".png\n")
		remembered = append(remembered, fmt.Sprintf(`{"path": %q, "shown": %v, "view": {"playhead": {"time": 0.5, "end": 1, "paused": true}}}`, path, i == 1))
	}
	e.Press("ctrl+q")
	e.AwaitExit()
	write(t, e.Home, "fxeditor/settings.json", `{"version": 1, "choices": {"files.tabs": [`+strings.Join(remembered, ",")+`]}}`)
	e.RunAgain()
	var heaps, goroutines []int64
	for i := 1; i <= tabs; i++ {
		title := fmt.Sprint("effect-", i, ".fx.yaml")
		e.Until(title+" to be drawn", func(s driver.State) bool { return s.Title == title && s.Particles > 0 })
		e.Press("ctrl+d")
		e.Until("an edit", func(s driver.State) bool { return s.Dirty })
		if slices.Contains([]int{1, tabs}, i) {
			cost := e.Measure(3 * time.Second)
			memory, resident := e.Memory()
			t.Logf("%d tabs: %.0f MB of heap, %.0f MB resident, %d goroutines, paused: %+v", i, float64(memory.LiveHeap)/1e6, float64(resident)/1e6, memory.Goroutines, cost)
			heaps, goroutines = append(heaps, memory.LiveHeap), append(goroutines, int64(memory.Goroutines))
		}
		e.Press("ctrl+Next")
	}
	if open := len(e.State().Tabs); open != tabs || heaps[1]-heaps[0] > allowedHeap || goroutines[1]-goroutines[0] > 5 {
		t.Errorf("with %d tabs, the heap grew by %d bytes and the goroutines by %d", open, heaps[1]-heaps[0], goroutines[1]-goroutines[0])
	}
}
