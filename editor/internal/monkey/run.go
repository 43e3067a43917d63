package monkey

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/pilot"
	"github.com/fxeditor/fxeditor/internal/effect"
)

const effectEnding = ".fx.yaml"

// A run is the editor under the monkey's hands.
type run struct {
	t       *testing.T
	editor  *pilot.Editor
	chooser chooser
	// results is the folder for the list of actions, and each minute's picture and heap profile.
	results string
	journal *os.File

	actions, edits int
	aims           map[string]int // by panel
	distinct       map[string]bool
	// slowest is the longest that the window took to answer, this minute.
	slowest time.Duration
}

// Run works program for some minutes, and leaves its records in results. Call it only once Confine has.
func Run(t *testing.T, program, results string, seed uint64, minutes int) {
	r := &run{t: t, editor: pilot.Start(t, program), results: results, aims: map[string]int{}, distinct: map[string]bool{}}
	r.chooser.random = rand.New(rand.NewPCG(seed, 0))
	var err error
	r.journal, err = os.Create(filepath.Join(results, "actions.txt"))
	r.check(err)
	defer func() {
		r.check(r.journal.Close())
		r.photograph("end")
	}()
	var texture bytes.Buffer
	r.check(png.Encode(&texture, image.NewGray(image.Rect(0, 0, 8, 8))))
	r.check(os.WriteFile(filepath.Join(r.editor.Folder, "dot.png"), texture.Bytes(), 0o644))

	fmt.Println("                        slowest      in use, MB      at rest, MB")
	fmt.Println("minute  actions  edits   answer  resident  heap  resident  heap  goroutines")
	var rested []weight
	for minute := 1; minute <= minutes; minute++ {
		r.play(time.Minute)
		r.photograph(fmt.Sprint("minute-", minute))
		inUse := r.weigh(fmt.Sprint("in-use-", minute))
		kept := r.putAway(fmt.Sprint("minute-", minute))
		atRest := r.weigh(fmt.Sprint("at-rest-", minute))
		rested = append(rested, atRest)
		fmt.Printf("%6d %8d %6d %7.1fs %9.0f %5.0f %9.0f %5.0f %11d\n", minute, r.actions, r.edits, r.slowest.Seconds(),
			inUse.resident, inUse.heap, atRest.resident, atRest.heap, atRest.goroutines)
		r.loadEffects()
		r.takeUp(kept)
	}
	r.summarise()
	if err := level(rested); err != nil {
		t.Error(err)
	}
}

func (r *run) check(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *run) photograph(name string) {
	_ = r.editor.Photograph(filepath.Join(r.results, name+".png")) // The run is as good without.
}

func (r *run) play(length time.Duration) {
	r.slowest = 0
	state := r.editor.State()
	for end := time.Now().Add(length); time.Now().Before(end); r.actions++ {
		next := r.chooser.next(state.State)
		_, err := fmt.Fprintf(r.journal, "%d\t%s\t%q\n", r.actions, next.aim, next.words)
		r.check(err)
		r.editor.Perform(next.words...)
		time.Sleep(30 * time.Millisecond) // The question could overtake the events.
		before, asked := state.Text, time.Now()
		state = r.editor.State()
		r.slowest = max(r.slowest, time.Since(asked))
		if state.Text != before {
			r.edits++
		}
		panel, _, _ := strings.Cut(next.aim, ".")
		r.aims[panel]++
		r.distinct[next.aim] = true
		r.lookForPanics()
	}
}

// lookForPanics finds those that the editor survived.
func (r *run) lookForPanics() {
	if said := r.editor.Complaints(); strings.Contains(said, "panic") || strings.Contains(said, "goroutine ") {
		r.t.Fatal("the editor has panicked")
	}
	logs, err := filepath.Glob(filepath.Join(r.editor.Home, "fxeditor", "logs", "*.log"))
	r.check(err)
	for _, log := range logs {
		if text, _ := os.ReadFile(log); len(text) > 0 {
			r.t.Fatalf("the editor has logged a fault:\n%s", text)
		}
	}
}

// settle closes whatever is open. An answer to an earlier action may yet open more, so it looks twice.
func (r *run) settle() {
	calm := 0
	r.editor.Until("Escape to close all that is open", func(s pilot.State) bool {
		if calm++; s.Popovers > 0 || s.Typing || s.Busy && calm == 1 {
			r.editor.Press("Escape")
			calm = 0
		}
		return calm > 2
	})
}

// putAway saves the effect, checks its file, and opens a new one, so that each minute is weighed alike.
func (r *run) putAway(name string) (path string) {
	e, path := r.editor, filepath.Join(r.results, name+effectEnding)
	r.settle()
	e.Press("ctrl+shift+s")
	e.Find("picker.name")
	e.Enter(path)
	saved := e.Until("the effect to be saved", func(s pilot.State) bool { return s.Title == filepath.Base(path) && !s.Dirty })
	if text, err := os.ReadFile(path); err != nil || string(text) != saved.Text {
		r.t.Fatalf("%s (%v) holds\n%s\nbut the editor has\n%s", path, err, text, saved.Text)
	}
	r.settle()
	e.Press("ctrl+n")
	painted := e.Until("a new effect", func(s pilot.State) bool { return s.Title == "untitled" }).Painted
	e.Until("the new effect to play", func(s pilot.State) bool { return s.Painted > painted+10 && s.Particles > 0 })
	return path
}

// takeUp goes on with a copy of the effect, so that its record stays as it is.
func (r *run) takeUp(path string) {
	text, err := os.ReadFile(path)
	r.check(err)
	path = filepath.Join(r.editor.Folder, filepath.Base(path))
	r.check(os.WriteFile(path, text, 0o644))
	r.editor.Press("ctrl+o")
	r.editor.Find("picker.name")
	r.editor.Enter(path)
	r.editor.Until("the saved effect to open", func(s pilot.State) bool { return s.Title == filepath.Base(path) })
}

// loadEffects checks every effect that the editor has written.
func (r *run) loadEffects() {
	r.check(filepath.WalkDir(filepath.Dir(r.editor.Folder), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.HasSuffix(path, effectEnding) {
			return nil // Temporary files come and go.
		}
		text, err := os.ReadFile(path)
		if err == nil {
			_, err = effect.Parse(path, text)
		}
		return err
	}))
}

func (r *run) summarise() {
	fmt.Printf("%d actions made %d edits, and were aimed at %d controls:", r.actions, r.edits, len(r.distinct))
	for _, panel := range slices.Sorted(maps.Keys(r.aims)) {
		fmt.Printf(" %s %d", panel, r.aims[panel])
	}
	fmt.Println()
	if r.edits < r.actions/50 {
		r.t.Error("the run was stuck: it made next to no edits")
	}
}
