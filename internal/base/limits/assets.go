package limits

// The limits of the textures and meshes that an effect names.
const (
	// TextureSide is in pixels.
	TextureSide = 8192
	// TextureBytes is the size of a texture's file.
	TextureBytes = 128 << 20
	// ProgressiveJPEGSide is lower than TextureSide, as such an image takes five times the room to decode.
	ProgressiveJPEGSide = 4096
	// JPEGScans are the passes of one image. Encoders write about ten.
	JPEGScans = 64

	// MeshBytes is the size of a mesh's file, with those of its buffers.
	MeshBytes = 32 << 20
	// MeshTriangles are those of one mesh, which is drawn once for every particle.
	MeshTriangles = 100_000
	// MeshPoints is the count of positions, of normals and of texture coordinates.
	MeshPoints = 3 * MeshTriangles
	// FaceCorners are those of one face of a mesh.
	FaceCorners = 256
	// MeshNodes are the objects in a glTF or FBX file, and also the parts that they show.
	MeshNodes = 10_000
	// MeshRecords are the records of an FBX file, or the values in a glTF file's JSON.
	MeshRecords = 500_000
	// GLTFBuffers are those of one file. Exporters write one.
	GLTFBuffers = 64
	// FBXDepth is how deep records are nested. Exporters go to about six.
	FBXDepth = 32
	// FBXNumbers are those in all the arrays of a file's geometry, unpacked. MeshTriangles take at most five million.
	FBXNumbers = 8_000_000

	// EffectPixels are those of all of an effect's textures together.
	EffectPixels = 100_000_000
	// EffectTriangles are those of all of an effect's meshes together.
	EffectTriangles = 500_000
	// EffectAssetBytes is the size of the files of all of an effect's textures and meshes together.
	EffectAssetBytes = 200 << 20
)

// PaletteTextBytes is the size of a .gpl or .hex file. It may have [PaletteColors].
const PaletteTextBytes = 1 << 20

// The limits of a bundle.
const (
	// BundleBytes is its size, both packed and unpacked. It has room for any effect with its files.
	BundleBytes = 256 << 20
	// BundleEntries are its files and folders.
	BundleEntries = 5000
	// BundleNameBytes is the length of an entry's name, with its folders.
	BundleNameBytes = 255
)

// The limits of another tool's effect.
const (
	// ImportBytes is the size of its file, with any scenes and resources that it refers to.
	ImportBytes = 32 << 20
	// ImportValues are those of a Godot scene with all that it refers to, or the lines of a libGDX file.
	ImportValues = 1_000_000
	// UnityValues are those of a Unity prefab with all that it refers to, with a nested prefab counted each time.
	UnityValues = 4_000_000
	// UnitySystems are the particle systems of one prefab, and UnityDepth is that of its GameObjects.
	UnitySystems, UnityDepth = 1000, 256
	// UnityFiles are the files and folders that are searched for a guid, or the entries of a package.
	UnityFiles = 500_000
	// PackageUnpackedBytes is what a .unitypackage may unpack to, and PackageBytes the part that effects can use, which is held in memory.
	PackageUnpackedBytes, PackageBytes = 4 << 30, 1 << 30
	// ImportJSONBytes is the size of a PixiJS file, and ImportJSONValues are the values in it.
	ImportJSONBytes, ImportJSONValues = 4 << 20, 200_000
	// ImportSettings are the values of a cocos2d or Starling file.
	ImportSettings = 5000
	// ImportTreeDepth is how deep the elements of an Effekseer file are nested.
	ImportTreeDepth = 100
	// ImportNotes are the lines of the report on one file.
	ImportNotes = 1000
	// EmbeddedImageBytes is what an image in it may unpack to: a plain TIFF of 4096 × 4096, and a little.
	EmbeddedImageBytes = 65 << 20
)
