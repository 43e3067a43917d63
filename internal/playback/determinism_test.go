package playback

import "testing"

// pinned holds each sample's checksum at 2 s. Every CPU and kernel must give these; a change to one
// is a change to what saved effects look like.
var pinned = map[string]string{
	"basics": "9af1f58dfa7a4372",
	"flat":   "3c46ba1138703fd9",
}

func TestChecksumsAreThePinnedOnes(t *testing.T) {
	for name, want := range pinned {
		equal(t, name+" with the "+Kernel()+" kernel", at(compileSample(t, name), 2).Checksum(), want)
	}
}

func TestEveryWayToAMomentGivesTheSameParticles(t *testing.T) {
	for name := range pinned {
		program := compileSample(t, name)
		want := at(program, 2).Checksum()
		for _, fps := range []int{24, 60, 144} {
			played, shown := program.Play(), program.Play()
			for frame := range 2 * fps {
				played.Advance(1 / float64(fps))
				shown.Show(float64(frame+1) / float64(fps))
			}
			equal(t, name+", played", played.Checksum(), want)
			equal(t, name+", shown frame by frame", shown.Checksum(), want)
		}
		back := at(program, 5)
		back.Seek(2)
		equal(t, name+", scrubbed back", back.Checksum(), want)
		slow := program.Play()
		slow.AdvanceAll(2)
		equal(t, name+", in one tick", slow.Checksum(), want)
	}
}
