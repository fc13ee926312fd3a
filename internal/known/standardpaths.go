package known

import (
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
)

// IsStandard reports whether the package with an import path belongs to the
// standard library. The package is the one of the pass, or one that it depends on.
// Some drivers never analyse the standard library, so it exports no facts: all
// that is known of it is in the table, which each importer reads for itself.
//
// The first element of the path would not tell, since a module may be named
// "app", "log" or "internal/conf".
func IsStandard(pass *analysis.Pass, path string) bool {
	// The standard library lies in no module, and no module can import its internal packages.
	if pass.Module != nil && pass.Module.Path != "" {
		return path != pass.Pkg.Path() && isPublicStandard(path)
	}
	// Either the pass is over the standard library, or its driver names no modules,
	// as in GOPATH mode and under Bazel. Only the path is left to go by.
	return isPublicStandard(path) || isPrivateStandard(path)
}

func isPublicStandard(path string) bool {
	_, found := slices.BinarySearch(publicStandard, path)
	return found
}

// isPrivateStandard reports whether a path is like those of the packages that only
// the standard library imports: internal/poll, net/http/internal or vendor/golang.org/x/net/idna.
func isPrivateStandard(path string) bool {
	parent, _, isInternal := strings.Cut("/"+path+"/", "/internal/")
	if isInternal && (parent == "" || isPublicStandard(parent[1:])) {
		return true
	}
	return strings.HasPrefix(path, "vendor/golang.org/x/")
}

// publicStandard lists, in order, the packages of the standard library that any
// code may import. A package that is missing here is analysed like any other.
var publicStandard = strings.Fields(`
	archive/tar archive/zip bufio bytes cmp compress/bzip2 compress/flate compress/gzip compress/lzw compress/zlib
	container/heap container/list container/ring context crypto crypto/aes crypto/cipher crypto/des crypto/dsa
	crypto/ecdh crypto/ecdsa crypto/ed25519 crypto/elliptic crypto/fips140 crypto/hkdf crypto/hmac crypto/hpke
	crypto/md5 crypto/mlkem crypto/mlkem/mlkemtest crypto/pbkdf2 crypto/rand crypto/rc4 crypto/rsa crypto/sha1
	crypto/sha256 crypto/sha3 crypto/sha512 crypto/subtle crypto/tls crypto/x509 crypto/x509/pkix database/sql
	database/sql/driver debug/buildinfo debug/dwarf debug/elf debug/gosym debug/macho debug/pe debug/plan9obj embed
	encoding encoding/ascii85 encoding/asn1 encoding/base32 encoding/base64 encoding/binary encoding/csv
	encoding/gob encoding/hex encoding/json encoding/json/jsontext encoding/json/v2 encoding/pem encoding/xml
	errors expvar flag fmt go/ast go/build go/build/constraint go/constant go/doc go/doc/comment go/format
	go/importer go/parser go/printer go/scanner go/token go/types go/version hash hash/adler32 hash/crc32
	hash/crc64 hash/fnv hash/maphash html html/template image image/color image/color/palette image/draw image/gif
	image/jpeg image/png index/suffixarray io io/fs io/ioutil iter log log/slog log/syslog maps math math/big
	math/bits math/cmplx math/rand math/rand/v2 mime mime/multipart mime/quotedprintable net net/http net/http/cgi
	net/http/cookiejar net/http/fcgi net/http/httptest net/http/httptrace net/http/httputil net/http/pprof net/mail
	net/netip net/rpc net/rpc/jsonrpc net/smtp net/textproto net/url os os/exec os/signal os/user path
	path/filepath plugin reflect regexp regexp/syntax runtime runtime/cgo runtime/coverage runtime/debug
	runtime/metrics runtime/pprof runtime/race runtime/trace slices sort strconv strings structs sync sync/atomic
	syscall syscall/js testing testing/cryptotest testing/fstest testing/iotest testing/quick testing/slogtest
	testing/synctest text/scanner text/tabwriter text/template text/template/parse time time/tzdata unicode
	unicode/utf16 unicode/utf8 unique unsafe uuid weak
`)
