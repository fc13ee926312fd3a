package known

// network lists the libraries for the web, tokens, DNS and other protocols.
var network = map[string]Package{
	"github.com/gin-gonic/gin": {"Context.SetCookie.maxAge": spanSeconds},
	"github.com/gofiber/fiber": {"Cookie.MaxAge": spanSeconds},
	"github.com/gorilla/sessions": {
		"Options.MaxAge": spanSeconds, "CookieStore.MaxAge.age": spanSeconds, "FilesystemStore.MaxAge.age": spanSeconds,
	},

	"golang.org/x/oauth2":     {"Token.ExpiresIn": spanSeconds, "DeviceAuthResponse.Interval": spanSeconds},
	"golang.org/x/oauth2/jws": {"ClaimSet.Exp": unixSeconds, "ClaimSet.Iat": unixSeconds},
	"github.com/golang-jwt/jwt": {
		"StandardClaims.ExpiresAt": unixSeconds, "StandardClaims.IssuedAt": unixSeconds,
		"StandardClaims.NotBefore": unixSeconds,
	},
	// A lifetime that is added to a NumericDate must have its type, so its kind is left open.
	"github.com/go-jose/go-jose/jwt": {"NumericDate": seconds},
	"golang.org/x/crypto/ssh":        {"Certificate.ValidAfter": unixSeconds, "Certificate.ValidBefore": unixSeconds},

	"golang.org/x/net/dns/dnsmessage": {"ResourceHeader.TTL": spanSeconds},
	"github.com/miekg/dns": {
		"RR_Header.Ttl": spanSeconds,
		"SOA.Refresh":   spanSeconds, "SOA.Retry": spanSeconds, "SOA.Expire": spanSeconds, "SOA.Minttl": spanSeconds,
		"RRSIG.OrigTtl": spanSeconds, "RRSIG.Inception": unixSeconds, "RRSIG.Expiration": unixSeconds,
	},

	"github.com/go-ldap/ldap": {"SearchRequest.TimeLimit": spanSeconds, "NewSearchRequest.TimeLimit": spanSeconds},
	"github.com/go-telegram-bot-api/telegram-bot-api": {
		"UpdateConfig.Timeout":          spanSeconds,
		"BanChatMemberConfig.UntilDate": unixSeconds, "RestrictChatMemberConfig.UntilDate": unixSeconds,
	},
	"github.com/bwmarrin/discordgo": {"ChannelEdit.RateLimitPerUser": spanSeconds},
	// A length of time that is added to a JSONTime must have its type, so its kind is left open.
	"github.com/slack-go/slack": {"JSONTime": seconds},

	"github.com/afex/hystrix-go/hystrix": {
		"CommandConfig.Timeout": spanMillis, "CommandConfig.SleepWindow": spanMillis,
	},
	"github.com/zeromicro/go-zero/zrpc": {"RpcClientConf.Timeout": spanMillis, "RpcServerConf.Timeout": spanMillis},

	"github.com/playwright-community/playwright-go": {
		"Page.SetDefaultTimeout.timeout": spanMillis, "Page.SetDefaultNavigationTimeout.timeout": spanMillis,
		"BrowserContext.SetDefaultTimeout.timeout":           spanMillis,
		"BrowserContext.SetDefaultNavigationTimeout.timeout": spanMillis,
		"Page.WaitForTimeout.timeout":                        spanMillis, "BrowserTypeLaunchOptions.Timeout": spanMillis,
		"PageGotoOptions.Timeout": spanMillis, "PageReloadOptions.Timeout": spanMillis,
		"PageClickOptions.Timeout":           spanMillis,
		"PageWaitForSelectorOptions.Timeout": spanMillis, "PageWaitForLoadStateOptions.Timeout": spanMillis,
		"PageWaitForURLOptions.Timeout": spanMillis, "PageWaitForFunctionOptions.Timeout": spanMillis,
		"LocatorClickOptions.Timeout": spanMillis, "LocatorFillOptions.Timeout": spanMillis,
		"LocatorWaitForOptions.Timeout": spanMillis,
	},
}
