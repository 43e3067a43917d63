package project

import (
	"os"
	"path/filepath"
	"slices"
)

// markers are the names that make a folder a project, apart from Unity's.
var markers = []string{".git", "go.mod", "package.json", "project.godot"}

const unityFolder = "Assets"

// A Project is a folder and what lies below it. The zero Project contains nothing.
type Project struct {
	root string
	// flat leaves out the subfolders of a root that is the home folder, or above it.
	flat bool
}

// Of gives the project of the effects in a folder: the nearest folder, from there up, that holds a
// marker, or else the folder's parent. If that is the home folder or above it, it is the folder itself.
func Of(folder string) Project {
	folder = Resolve(folder)
	root, found := nearestMarked(folder)
	if !found {
		root = filepath.Dir(folder)
	}
	if !holdsHome(root) {
		return Project{root: root}
	}
	return Project{root: folder, flat: holdsHome(folder)}
}

// Folder gives a boundary of exactly one folder and what lies below it.
func Folder(folder string) Project { return Project{root: Resolve(folder)} }

// Root gives the project's folder with its links resolved, or "" for the zero Project.
func (p Project) Root() string { return p.root }

// Contains reports whether a path leads into the project, once its links are followed. The file need
// not exist.
func (p Project) Contains(path string) bool {
	if p.root == "" {
		return false
	}
	below, err := filepath.Rel(p.root, Resolve(path))
	if err != nil || !filepath.IsLocal(below) {
		return false
	}
	return !p.flat || filepath.Dir(below) == "."
}

func nearestMarked(folder string) (root string, found bool) {
	for !isMarked(folder) {
		parent := filepath.Dir(folder)
		if parent == folder {
			return "", false
		}
		folder = parent
	}
	return folder, true
}

func isMarked(folder string) bool {
	for _, name := range markers {
		if _, err := os.Lstat(filepath.Join(folder, name)); err == nil {
			return true
		}
	}
	if info, err := os.Stat(filepath.Join(folder, unityFolder)); err != nil || !info.IsDir() {
		return false
	}
	// On Windows and macOS, Stat also finds an ordinary folder called "assets".
	entries, _ := os.ReadDir(folder) // A folder that cannot be listed has no marker.
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return entry.Name() == unityFolder })
}

// holdsHome reports whether a folder is the home folder, or above it.
func holdsHome(folder string) bool {
	home, err := os.UserHomeDir()
	if err != nil {
		return filepath.Dir(folder) == folder
	}
	// Letter case may differ between two names of one folder.
	info, _ := os.Stat(folder) // A folder that is not there is the same as no other.
	for at := Resolve(home); ; at = filepath.Dir(at) {
		there, _ := os.Stat(at)
		if at == folder || os.SameFile(info, there) {
			return true
		}
		if filepath.Dir(at) == at {
			return false
		}
	}
}
