package export

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/fxeditor/fxeditor/export/internal/marker"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/base/safefile"
)

// A record says which effect wrote an export. It lies beside the export and not in it, so that an
// export's bytes do not depend on where its effect is kept, and an effect cannot bring a record for
// a folder other than its own. Its paths start from its folder, so it holds in a moved or cloned project.
type record struct {
	// Effect is the effect's file, and Name the name in it.
	Effect string `json:"effect"`
	Name   string `json:"name,omitempty"`
	// Files has the SHA-256 of each. A file that has changed since is no longer the effect's.
	Files map[string]string `json:"files"`
}

// largestRecord has room for the most frames that an export may have.
const largestRecord = 64 << 20

func recordBeside(destination string) string {
	return filepath.Join(filepath.Dir(destination), "."+filepath.Base(destination)+".fxexport")
}

// readRecord gives the zero record for one that is missing or damaged.
func readRecord(path string) record {
	info, err := os.Lstat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() > largestRecord {
		return record{}
	}
	var found record
	if text, err := os.ReadFile(path); err != nil || json.Unmarshal(text, &found) != nil {
		return record{}
	}
	return found
}

// An ownership tells the files at one destination that are an effect's own from all others.
type ownership struct {
	// path is the record's, and found is what it held.
	path  string
	found record
	// mine is the record of this effect, with no files listed yet.
	mine record
	// isMine is set if found is this effect's, and isAnothers if it is that of another which still exists.
	isMine, isAnothers bool
	// namedAfterFile is set if the effect gave no path, so that the export has the name of its file.
	namedAfterFile bool
	// repeats is set if the effect will name this destination again, and so needs a record.
	repeats bool
}

func (e *Effect) ownershipAt(recordPath string, to target) *ownership {
	w := &ownership{path: recordPath, found: readRecord(recordPath), namedAfterFile: to.settings.Path == ""}
	var owner fs.FileInfo
	if w.found.Effect != "" {
		ownerPath := filepath.FromSlash(w.found.Effect)
		if !filepath.IsAbs(ownerPath) {
			ownerPath = filepath.Join(filepath.Dir(recordPath), ownerPath)
		}
		owner, _ = os.Stat(ownerPath) // It stays nil if the effect is gone.
	}
	w.isAnothers = owner != nil
	if e.path == "" {
		return w
	}
	w.mine = record{Effect: w.key(e.path), Name: e.file.Effect.Name}
	if owner != nil {
		itself, _ := os.Stat(e.path) // A file that is not there is the same as no other.
		w.isMine = os.SameFile(owner, itself)
		w.isAnothers = !w.isMine
	} else if w.found.Effect != "" {
		// An effect that was moved keeps its file's name, and one that was renamed keeps its own.
		w.isMine = path.Base(w.found.Effect) == path.Base(w.mine.Effect) || w.found.Name != "" && w.found.Name == w.mine.Name
	}
	destination := project.Resolve(to.path)
	w.repeats = to.folder != "" && !w.namedAfterFile || slices.ContainsFunc(e.Saved(), func(saved Settings) bool {
		return project.Resolve(saved.Destination(e.path)) == destination
	})
	return w
}

// key gives a file's path as the record has it.
func (w *ownership) key(file string) string {
	file = project.Resolve(file)
	// A file on another drive has no relative path.
	if relative, err := filepath.Rel(filepath.Dir(w.path), file); err == nil {
		file = relative
	}
	return filepath.ToSlash(file)
}

// mayReplace reports whether the file at path may go unasked. staged is what would take its place, or "".
func (w *ownership) mayReplace(path, staged string) bool {
	hash, err := hashFile(path, isText(path))
	if err != nil {
		return false
	}
	// A record is trusted only for files in its own folder.
	if key := w.key(path); filepath.IsLocal(key) && w.found.Files[key] == hash && (w.isMine || w.isAnothers) {
		return w.isMine
	}
	if w.namedAfterFile && marker.Found(path) {
		return true
	}
	// Nothing is lost by writing the same bytes again.
	same, err := hashFile(staged, isText(path))
	return err == nil && same == hash
}

// record notes that the files, which have just been written, are the effect's.
func (w *ownership) record(files []string) error {
	if !w.repeats {
		return nil
	}
	updated := w.mine
	updated.Files = map[string]string{}
	if w.isMine {
		// A side file that is turned off stays the effect's, for when it is turned on again.
		maps.Copy(updated.Files, w.found.Files)
		maps.DeleteFunc(updated.Files, func(name, _ string) bool {
			_, err := os.Lstat(filepath.Join(filepath.Dir(w.path), filepath.FromSlash(name)))
			return err != nil
		})
	}
	for _, file := range files {
		hash, err := hashFile(project.Resolve(file), isText(file))
		if err != nil {
			return err
		}
		updated.Files[w.key(file)] = hash
	}
	text, err := json.MarshalIndent(updated, "", "  ")
	if err != nil {
		return err
	}
	// Writing would follow a link, which could lead anywhere.
	if _, err := os.Readlink(w.path); err == nil {
		return errors.New(w.path + " is a link")
	}
	return safefile.Write(w.path, append(text, '\n'))
}

// isText reports whether version control may have changed a file's line endings.
func isText(path string) bool {
	ending := filepath.Ext(path)
	return ending == ".json" || ending == ".tres"
}

func hashFile(path string, ignoreLineEndings bool) (string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	if !info.Mode().IsRegular() {
		return "", errors.New("it is not an ordinary file")
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }() // Nothing was written.
	hash := sha256.New()
	var to io.Writer = hash
	if ignoreLineEndings {
		to = withoutReturns{hash}
	}
	if _, err := io.Copy(to, file); err != nil {
		return "", err
	}
	return hex.EncodeToString(hash.Sum(nil)), nil
}

type withoutReturns struct{ to io.Writer }

func (w withoutReturns) Write(data []byte) (int, error) {
	_, err := w.to.Write(bytes.ReplaceAll(data, []byte("\r"), nil))
	return len(data), err
}
