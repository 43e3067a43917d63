package monkey

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/driver"
)

// A run is one session of random input to the editor.
type run struct {
	t       *testing.T
	editor  *driver.Editor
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
	r := &run{t: t, editor: driver.Start(t, program), results: results, aims: map[string]int{}, distinct: map[string]bool{}}
	r.chooser.random = rand.New(rand.NewPCG(seed, 0))
	var err error
	r.journal, err = os.Create(filepath.Join(results, "actions.txt"))
	r.check(err)
	defer func() {
		r.check(r.journal.Close())
		r.screenshot("end")
	}()
	var texture bytes.Buffer
	r.check(png.Encode(&texture, image.NewGray(image.Rect(0, 0, 8, 8))))
	r.check(os.WriteFile(filepath.Join(r.editor.Folder, "dot.png"), texture.Bytes(), 0o644))

	fmt.Println("                        slowest      in use, MB      at rest, MB")
	fmt.Println("minute  actions  edits   answer  resident  heap  resident  heap  goroutines")
	var rested []memoryUse
	for minute := 1; minute <= minutes; minute++ {
		r.play(time.Minute)
		name := fmt.Sprint("minute-", minute)
		r.screenshot(name)
		inUse := r.measureMemory(name + "-in-use")
		kept := r.saveAndClose(name)
		atRest := r.measureMemory(name + "-at-rest")
		rested = append(rested, atRest)
		fmt.Printf("%6d %8d %6d %7.1fs %9.0f %5.0f %9.0f %5.0f %11d\n", minute, r.actions, r.edits, r.slowest.Seconds(),
			inUse.resident, inUse.heap, atRest.resident, atRest.heap, atRest.goroutines)
		r.loadEffects()
		r.reopenCopy(name, kept)
	}
	r.summarise()
	if err := checkMemoryLevel(rested); err != nil {
		t.Error(err)
	}
}

func (r *run) check(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *run) screenshot(name string) {
	_ = r.editor.Screenshot(filepath.Join(r.results, name+".png")) // The run is as good without.
}

func (r *run) play(length time.Duration) {
	r.slowest = 0
	state := r.editor.State()
	for end := time.Now().Add(length); time.Now().Before(end); r.actions++ {
		next := r.chooser.next(state.State)
		_, err := fmt.Fprintf(r.journal, "%d\t%s\t%q\n", r.actions, next.aim, next.words)
		r.check(err)
		r.editor.Perform(next.words...)
		time.Sleep(30 * time.Millisecond) // The state query could overtake the input events.
		before := state.Text
		asked := time.Now()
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
	if said := r.editor.Stderr(); strings.Contains(said, "panic") || strings.Contains(said, "goroutine ") {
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
