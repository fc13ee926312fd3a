package known

import "github.com/timeunits/timeunits/internal/unit"

// utilities lists the libraries that belong to no subject of the other tables.
var utilities = map[string]Package{
	"golang.org/x/time/rate": {"Limit": none},

	"google.golang.org/protobuf/types/known/timestamppb": {
		"Timestamp.Seconds": unixSeconds, "Timestamp.Nanos": part(unit.Nano, 1e9-1),
	},
	"google.golang.org/protobuf/types/known/durationpb": {
		"Duration.Seconds": seconds, "Duration.Nanos": part(unit.Nano, 1e9-1),
	},

	"github.com/google/uuid": {"Time": none}, // It counts steps of 100 nanoseconds since 1582.
	"github.com/oklog/ulid": {
		"Timestamp.return": unixMillis, "Now.return": unixMillis, "ULID.Time.return": unixMillis, "New.ms": unixMillis,
	},
	"gopkg.in/natefinch/lumberjack": {"Logger.MaxAge": days},

	"github.com/spf13/cast": {
		"ToInt.i": passes, "ToIntE.i": passes, "ToUint.i": passes, "ToUintE.i": passes,
		"ToInt8.i": passes, "ToInt8E.i": passes, "ToUint8.i": passes, "ToUint8E.i": passes,
		"ToInt16.i": passes, "ToInt16E.i": passes, "ToUint16.i": passes, "ToUint16E.i": passes,
		"ToInt32.i": passes, "ToInt32E.i": passes, "ToUint32.i": passes, "ToUint32E.i": passes,
		"ToInt64.i": passes, "ToInt64E.i": passes, "ToUint64.i": passes, "ToUint64E.i": passes,
		"ToFloat32.i": passes, "ToFloat32E.i": passes, "ToFloat64.i": passes, "ToFloat64E.i": passes,
		"ToNumber.i": passes, "ToNumberE.i": passes,
	},
}
