package livepreview

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/catalogue"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

func TestANewerSeekCancelsAnOlderButADragStillGetsPictures(t *testing.T) {
	older := request{snapshot: snapshot{effect: effect.New(), document: t.Context()}, transport: transport{time: 9}}
	moved, edited := older, older
	moved.transport.time, edited.snapshot.effect = 2, effect.New()
	whole, prewarming := playback.SeekProgress{Whole: true}, playback.SeekProgress{Prewarming: true}
	for name, c := range map[string]struct {
		newer     *request
		headway   playback.SeekProgress
		elapsed   time.Duration
		cancelled int
		want      seekAction
	}{
		"nothing newer":             {nil, whole, time.Minute, 0, continueSeek},
		"only another view":         {&older, whole, time.Second, 0, continueSeek},
		"another time":              {&moved, whole, time.Second, 0, cancel},
		"a seek only just begun":    {&moved, whole, time.Millisecond, 0, continueSeek},
		"a prewarm that both need":  {&moved, prewarming, time.Second, 0, continueSeek},
		"an edit during a prewarm":  {&edited, prewarming, time.Second, 0, cancel},
		"a drag of the playhead":    {&moved, whole, time.Second, 2, stopAndDraw},
		"a drag with emitters left": {&moved, playback.SeekProgress{}, time.Second, 2, continueSeek},
		"a drag of a setting":       {&edited, whole, time.Second, 2, continueSeek},
	} {
		s := seeker{requests: newMailbox[request](), cancelled: c.cancelled}
		if c.newer != nil {
			s.requests.put(*c.newer)
		}
		if got := s.decide(older, c.headway, c.elapsed); got != c.want {
			t.Errorf("%s: verdict %d, want %d", name, got, c.want)
		}
		if _, ok := s.nextRequest(); ok != (c.newer != nil) {
			t.Errorf("%s: a request is waiting: %v", name, ok)
		}
	}
}

// BenchmarkEditPausedAtTenSeconds changes the seed, which reaches every emitter, and draws in software.
func BenchmarkEditPausedAtTenSeconds(b *testing.B) {
	for _, name := range catalogue.Names() {
		b.Run(name, func(b *testing.B) {
			text, _ := catalogue.Read(name) // Parse fails without it.
			file, err := effect.Parse(name, text)
			if err != nil {
				b.Fatal(err)
			}
			w := newWorker(&sharedPainter{painter: &softwarePainter{}}, playback.NewCheckpoints(playback.DefaultBudget))
			view, _ := FirstView(file.Effect)
			r := request{
				snapshot: snapshot{effect: file.Effect, files: assets.Disk("."), recording: &inputreplay.Recording{}, document: b.Context()}, transport: transport{time: 10},
				view: View{Camera: view.Camera(), Size: image.Pt(840, 560)}, fullResolution: true, hidden: slices.Repeat([]bool{false}, len(file.Effect.Emitters)),
			}
			for b.Loop() {
				edited := *r.snapshot.effect
				edited.Seed++
				r.snapshot.effect = &edited
				answer, _ := w.answer(r)
				if answer.picture == nil {
					b.Fatal("no picture: ", answer.err)
				}
				w.spare.put(answer.picture)
			}
		})
	}
}
