package filemenu

import (
	"os"
	"strings"
	"testing"
)

var theirs = strings.Replace(sample, "10 # slow", "20 # theirs", 1)

// changedOutside opens the sample, sets its rate, and has another program write text over it.
func changedOutside(t *testing.T, rate float64, text string) (r *rig, path string) {
	path = sampleProject(t)
	r = newRig(t, open(t, path))
	r.setRate(rate)
	return r, write(t, path, text)
}

func TestAnOutsideChangeReloadsAsOneUndoStep(t *testing.T) {
	for rate, asks := range map[float64]bool{10: false, 37: true} {
		r, _ := changedOutside(t, rate, theirs)
		r.reread()
		if asks {
			r.answer("Reload")
		}
		r.want(20, false)
		r.ws.Document().Undo()
		r.want(rate, true)
	}
}

func TestKeepingMineSavesWithTheirComments(t *testing.T) {
	r, path := changedOutside(t, 37, theirs)
	r.reread()
	r.answer("Keep mine")
	r.Save()
	r.want(37, false)
	wantFile(t, path, strings.Replace(theirs, "20", "37", 1))
}

func TestAnOutsideCommentIsTakenInWithoutAQuestion(t *testing.T) {
	r, path := changedOutside(t, 37, sample+"# More.\n")
	r.reread()
	r.Save()
	r.want(37, false)
	wantFile(t, path, strings.Replace(sample, "10", "37", 1)+"# More.\n")
}

func TestABrokenOutsideChangeKeepsTheDocumentAndSaysWhy(t *testing.T) {
	r, path := changedOutside(t, 10, sample+"    size: 0,2\n")
	r.reread()
	r.want(10, true)
	if got := r.ws.Message().Text; !strings.Contains(got, "sparks.fx.yaml:7:") {
		t.Errorf("the message is %q", got)
	}
	write(t, path, sample)
	r.reread()
	r.want(10, false)
	if got := r.ws.Message().Text; got != "" {
		t.Errorf("once it is mended the message is %q", got)
	}
}

func TestADeletedFileIsUnsavedWork(t *testing.T) {
	r, path := changedOutside(t, 10, sample)
	check(t, os.Remove(path))
	r.reread()
	r.want(10, true)
	r.Save()
	r.want(10, false)
	wantFile(t, path, sample)
}

func TestSaveAsksBeforeItOverwritesAnOutsideChange(t *testing.T) {
	for _, text := range []string{theirs, sample + "# More.\n", "emitters: ["} {
		r, path := changedOutside(t, 37, text)
		r.Save()
		r.answer("Cancel")
		r.want(37, true)
		wantFile(t, path, text)
		r.Save()
		r.answer("Overwrite")
		r.want(37, false)
		wantFile(t, path, strings.Replace(sample, "10", "37", 1))
	}
}
