package pack

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// The refusals of a package that is over a limit.
var (
	ErrTooLarge     = fmt.Errorf("it unpacks to more than %d MB, the most for a package", int64(limits.PackageUnpackedBytes)>>20)
	ErrTooMuchKept  = fmt.Errorf("its prefabs, materials, textures and meshes come to more than %d MB, the most for a package", limits.PackageBytes>>20)
	ErrTooManyFiles = fmt.Errorf("it has more than %d entries, the most for a package", limits.UnityFiles)
)

// A Package holds the assets that an effect can use.
type Package struct {
	// files are named GUID/NAME and GUID/NAME.meta, so a path that the package states never leads anywhere.
	files fstest.MapFS
	// paths are those in the project that it came from, by guid.
	paths map[string]string
}

// entryName allows for the folder that some tools put round all the others.
var entryName = regexp.MustCompile(`(?:^|/)([0-9a-fA-F]{32})/(asset|asset\.meta|pathname)$`)

// Detect reports whether the start of a file is that of a package.
func Detect(start io.Reader) bool {
	const enoughEntries, enoughBytes = 16, 64 << 20
	unpacked, err := gzip.NewReader(start)
	if err != nil {
		return false
	}
	archive := tar.NewReader(io.LimitReader(unpacked, enoughBytes))
	for range enoughEntries {
		header, err := archive.Next()
		if err != nil {
			return false
		}
		if entryName.MatchString(header.Name) {
			return true
		}
	}
	return false
}

// An asset is the entries of one guid, which come in any order.
type asset struct {
	data, meta []byte
	path       string
}

// Read takes in a package.
func Read(file io.Reader) (*Package, error) { return read(file, limits.PackageUnpackedBytes) }

func read(file io.Reader, mostUnpacked int64) (*Package, error) {
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return nil, damaged(err)
	}
	unpacked.Multistream(false)
	room := &io.LimitedReader{R: unpacked, N: mostUnpacked + 1}
	found, err := readAssets(tar.NewReader(room), limits.UnityFiles, limits.PackageBytes, mostUnpacked)
	if err == nil {
		// The checksum is compared at the very end.
		if _, err = io.Copy(io.Discard, room); err != nil {
			err = damaged(err)
		}
	}
	if room.N == 0 {
		return nil, ErrTooLarge
	}
	if err != nil {
		return nil, err
	}
	p := &Package{files: fstest.MapFS{}, paths: map[string]string{}}
	for guid, a := range found {
		if a.path == "" {
			continue
		}
		p.paths[guid] = a.path
		name, _ := p.Locate(guid) // It has just been added.
		p.files[name+".meta"] = &fstest.MapFile{Data: a.meta}
		if a.data != nil {
			p.files[name] = &fstest.MapFile{Data: a.data}
		}
	}
	return p, nil
}

func damaged(err error) error { return fmt.Errorf("the package is damaged or cut short: %w", err) }

func readAssets(archive *tar.Reader, mostEntries int, mostBytes, mostUnpacked int64) (map[string]asset, error) {
	found := map[string]asset{}
	var kept, total int64
	for range mostEntries + 1 {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return found, nil
		}
		if err != nil {
			return nil, damaged(err)
		}
		parts := entryName.FindStringSubmatch(header.Name)
		if parts == nil || header.Typeflag != tar.TypeReg || header.Size > limits.TextureBytes {
			continue
		}
		if kept += header.Size; kept > mostBytes {
			return nil, ErrTooMuchKept
		}
		// The holes of a sparse entry take no room in the archive, so the limit on that misses them.
		if total += header.Size; total > mostUnpacked {
			return nil, ErrTooLarge
		}
		data, err := io.ReadAll(archive)
		if err != nil {
			return nil, damaged(err)
		}
		guid := strings.ToLower(parts[1])
		a := found[guid]
		switch parts[2] {
		case "asset":
			a.data = data
		case "asset.meta":
			a.meta = data
		default:
			a.path = plainPath(string(data))
		}
		if a.path != "" && !isWanted(a.path) {
			kept -= int64(len(a.data))
			a.data = nil
		}
		found[guid] = a
	}
	return nil, ErrTooManyFiles
}

var wanted = slices.Concat(decode.ImageEndings, decode.MeshEndings, []string{".prefab", ".mat", ".asset", ".mesh", ".shader", ".shadergraph"})

func isWanted(name string) bool { return slices.Contains(wanted, strings.ToLower(path.Ext(name))) }

var unsafeInName = regexp.MustCompile(`[\x00-\x1f\x7f:*?"<>|]`)

// plainPath gives a path that stays below any folder that it is joined to. Old packages have a second line.
func plainPath(stated string) string {
	const longest = 1024
	stated, _, _ = strings.Cut(strings.TrimPrefix(stated[:min(len(stated), longest)], "\ufeff"), "\n")
	stated = strings.ToValidUTF8(strings.ReplaceAll(stated, `\`, "/"), "_")
	var names []string
	for name := range strings.SplitSeq(strings.TrimRight(stated, "\r\x00"), "/") {
		if name = strings.Trim(name, ". "); name != "" {
			names = append(names, unsafeInName.ReplaceAllString(name, "_"))
		}
	}
	return strings.Join(names, "/")
}

// Files gives the assets, under the names that [Package.Locate] gives.
func (p *Package) Files() fs.FS { return p.files }

var errAbsent = errors.New("it is not in the package")

// Locate gives the name of the asset with a guid.
func (p *Package) Locate(guid string) (name string, err error) {
	stated, ok := p.paths[guid]
	if !ok {
		return "", errAbsent
	}
	return guid + "/" + path.Base(stated), nil
}

// A Prefab is one of a package's.
type Prefab struct {
	GUID string
	// Path is its place in the project, with "/" between folders. It is relative, and never leads upwards.
	Path string
	Data []byte
}

// Prefabs lists them by path. A path that two have is told apart by the guid.
func (p *Package) Prefabs() (prefabs []Prefab) {
	taken := map[string]bool{}
	for _, guid := range slices.Sorted(maps.Keys(p.paths)) {
		stated := p.paths[guid]
		name, _ := p.Locate(guid) // It is one of the package's own.
		if file := p.files[name]; file != nil && strings.EqualFold(path.Ext(name), ".prefab") {
			if taken[stated] {
				stated = path.Join(path.Dir(stated), name)
			}
			taken[stated] = true
			prefabs = append(prefabs, Prefab{guid, stated, file.Data})
		}
	}
	slices.SortFunc(prefabs, func(a, b Prefab) int { return strings.Compare(a.Path, b.Path) })
	return prefabs
}
