package playback

import "testing"

func TestAGameKeepsNoCheckpointsUntilItSeeksBackAndThenFew(t *testing.T) {
	program := compile(t, scrubbed)
	in := program.Play()
	in.KeepFewCheckpoints()
	in.Seek(300)
	in.Seek(600)
	equal(t, "has checkpoints after skipping ahead", in.seeker().checkpoints != nil, false)
	for _, time := range []float64{599, 17, 420.3, 420, 600} {
		in.Seek(time)
		equal(t, "checksum", in.Checksum(), at(program, time).Checksum())
		// 600 s is under 2¹² gaps, and step 0 has one too.
		if count := in.seeker().checkpoints.Len(); count > 13 {
			t.Errorf("%d checkpoints at %v s, want at most 13", count, time)
		}
	}
}

func TestAGameRewindsWithoutReplayingFromTheStartEachTime(t *testing.T) {
	in := compile(t, scrubbed).Play()
	in.KeepFewCheckpoints()
	in.Seek(601)
	in.Seek(600)
	const frames = 600
	steps := 0
	for frame := range frames {
		in.SeekWhile(600-float64(frame)/60, func(SeekProgress) bool { steps++; return true })
	}
	if steps > frames*2*MinCheckpointGap {
		t.Errorf("%d steps for %d frames, want under two gaps each", steps, frames)
	}
}
