package native

import (
	"slices"
	"testing"
)

func TestAPickerStartsInTheFolderAndListsWhatIsWanted(t *testing.T) {
	texture := Request{Title: "T", Folder: "/my art", Endings: []string{".png", ".mp4"}}
	frames := Request{Title: "T", Folder: "/", Name: "hit", Endings: []string{""}, Saving: true}
	for _, c := range []struct{ got, want []string }{
		{zenityArguments(texture), []string{"--file-selection", "--title=T", "--filename=/my art/",
			"--file-filter=.png, .mp4 | *.[pP][nN][gG] *.[mM][pP]4", "--file-filter=All files | *"}},
		{zenityArguments(frames), []string{"--file-selection", "--title=T", "--filename=/hit", "--save", "--confirm-overwrite"}},
		{kdialogArguments(texture), []string{"--title", "T", "--getopenfilename", "/my art/", ".png, .mp4 (*.png *.mp4)\nAll files (*)"}},
		{kdialogArguments(frames), []string{"--title", "T", "--getsavefilename", "/hit", "All files (*)"}},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("got  %q\nwant %q", c.got, c.want)
		}
	}
}
