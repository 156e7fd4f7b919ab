/*
 * The built-in syllables. No word that they spell, alone or run together in a full name, holds a
 * fragment of src/content/avoid.json: a test proves it, and finds the syllables at fault.
 */
#include <worldseed/names.h>
#include <worldseed/params.h>

// clang-format off
#define S(letters) {letters, sizeof(letters) - 1}
#define LIST(items) {items, WS_COUNT(items)}
#define STYLE(name) {#name, LIST(name##_starts), LIST(name##_middles), LIST(name##_ends)}

static const ws_syllable classical_starts[] = {
    S("a"), S("ae"), S("au"), S("be"), S("ce"), S("cle"), S("co"), S("cro"), S("cy"), S("de"),
    S("di"), S("do"), S("dra"), S("e"), S("eu"), S("ga"), S("ge"), S("ha"), S("he"), S("hy"),
    S("i"), S("la"), S("le"), S("lu"), S("ly"), S("ma"), S("me"), S("mi"), S("my"), S("ne"),
    S("no"), S("ny"), S("o"), S("pa"), S("pha"), S("phe"), S("pho"), S("po"), S("pro"), S("py"),
    S("rhe"), S("rho"), S("sa"), S("si"), S("ste"), S("stra"), S("sy"), S("ta"), S("te"),
    S("tha"), S("the"), S("to"), S("tri"), S("ty"), S("u"), S("va"), S("ve"), S("vi"), S("xa"),
    S("xe"), S("ze")};
static const ws_syllable classical_middles[] = {
    S("ca"), S("de"), S("dro"), S("la"), S("le"), S("li"), S("lia"), S("lo"), S("ly"), S("me"),
    S("mi"), S("ne"), S("ni"), S("nthe"), S("phi"), S("ra"), S("rio"), S("sto"), S("the"), S("ve")};
static const ws_syllable classical_ends[] = {
    S("cia"), S("cles"), S("cyon"), S("des"), S("dia"), S("dora"), S("dra"), S("dron"), S("dus"),
    S("la"), S("lia"), S("lios"), S("lis"), S("lon"), S("lpha"), S("lus"), S("lux"), S("ma"),
    S("mede"), S("mia"), S("mis"), S("mus"), S("na"), S("ndra"), S("nia"), S("nis"), S("nix"),
    S("non"), S("nor"), S("nthus"), S("phe"), S("phia"), S("phon"), S("phus"), S("pus"), S("ra"),
    S("rcus"), S("ria"), S("rion"), S("ris"), S("ron"), S("ros"), S("rus"), S("sta"), S("stis"),
    S("stor"), S("ter"), S("tes"), S("thea"), S("ther"), S("thos"), S("thys"), S("tor"), S("via"),
    S("vius"), S("xis")};

static const ws_syllable desert_starts[] = {
    S("a"), S("ai"), S("ba"), S("bai"), S("be"), S("bi"), S("bu"), S("da"), S("de"), S("dha"),
    S("dhu"), S("du"), S("el"), S("fa"), S("gha"), S("ghu"), S("ha"), S("hai"), S("he"), S("hi"),
    S("hu"), S("i"), S("ja"), S("kai"), S("ke"), S("kha"), S("khi"), S("khu"), S("ki"), S("ma"),
    S("mai"), S("me"), S("mi"), S("mu"), S("ni"), S("qa"), S("qi"), S("qu"), S("ra"), S("rai"),
    S("re"), S("ri"), S("ru"), S("shau"), S("ta"), S("tha"), S("thi"), S("thu"), S("u"), S("wa"),
    S("we"), S("ya"), S("yi"), S("za"), S("zai"), S("zau"), S("ze"), S("zi"), S("zu")};
static const ws_syllable desert_middles[] = {
    S("ba"), S("bi"), S("da"), S("di"), S("du"), S("fa"), S("ha"), S("hi"), S("ja"), S("ka"),
    S("la"), S("li"), S("ma"), S("mi"), S("ra"), S("ru"), S("sha"), S("wa"), S("za"), S("zi")};
static const ws_syllable desert_ends[] = {
    S("bah"), S("bal"), S("ban"), S("bik"), S("bil"), S("bir"), S("dah"), S("dan"), S("dar"),
    S("dhil"), S("dib"), S("dim"), S("dir"), S("fan"), S("far"), S("fik"), S("fir"), S("hab"),
    S("had"), S("ham"), S("hel"), S("hir"), S("jan"), S("jir"), S("kir"), S("lah"), S("lam"),
    S("lif"), S("lil"), S("lim"), S("lmaz"), S("lud"), S("mad"), S("mal"), S("mar"), S("mel"),
    S("mir"), S("mud"), S("mun"), S("nah"), S("nar"), S("nib"), S("nir"), S("qar"), S("qib"),
    S("rah"), S("rak"), S("ran"), S("raz"), S("rfak"), S("rif"), S("rim"), S("riq"), S("rkab"),
    S("sham"), S("shan"), S("shir"), S("sil"), S("sim"), S("war"), S("yan"), S("yat"), S("zal"),
    S("zan"), S("zar"), S("zim"), S("zir")};

static const ws_syllable northern_starts[] = {
    S("a"), S("bjo"), S("bra"), S("bre"), S("bri"), S("dra"), S("dro"), S("e"), S("ei"), S("fe"),
    S("fja"), S("fjo"), S("fre"), S("fro"), S("gra"), S("gre"), S("gri"), S("ha"), S("he"),
    S("hja"), S("ho"), S("hro"), S("hy"), S("i"), S("ja"), S("jo"), S("ka"), S("kno"), S("kro"),
    S("kve"), S("la"), S("li"), S("lo"), S("ly"), S("mo"), S("my"), S("no"), S("ny"), S("o"),
    S("ra"), S("re"), S("ro"), S("ry"), S("si"), S("ska"), S("sko"), S("sky"), S("sna"), S("so"),
    S("sto"), S("sva"), S("sve"), S("tho"), S("thra"), S("to"), S("try"), S("tve"), S("va"),
    S("ve"), S("vi"), S("vo"), S("y"), S("ya")};
static const ws_syllable northern_middles[] = {
    S("la"), S("lda"), S("le"), S("lge"), S("lla"), S("lve"), S("nda"), S("nde"), S("ndo"),
    S("ra"), S("rda"), S("ri"), S("rna"), S("rve"), S("ske"), S("ste"), S("va"), S("ve")};
static const ws_syllable northern_ends[] = {
    S("berg"), S("brand"), S("dahl"), S("dal"), S("dis"), S("dra"), S("dur"), S("fast"),
    S("fell"), S("gar"), S("gard"), S("grim"), S("kel"), S("land"), S("lda"), S("ldur"), S("lf"),
    S("lin"), S("lk"), S("lm"), S("lmar"), S("lsund"), S("lund"), S("lvar"), S("lvik"), S("mar"),
    S("mark"), S("mir"), S("mund"), S("ndal"), S("ndar"), S("ndur"), S("nir"), S("nna"),
    S("nvik"), S("rd"), S("rdal"), S("rdis"), S("rik"), S("rk"), S("rmar"), S("rmund"), S("rna"),
    S("run"), S("rund"), S("rvald"), S("rvik"), S("rvin"), S("skar"), S("stad"), S("stein"),
    S("sund"), S("tun"), S("vald"), S("var"), S("vik"), S("vin"), S("vind"), S("vor")};

static const ws_syllable island_starts[] = {
    S("a"), S("ai"), S("au"), S("e"), S("fe"), S("fi"), S("fo"), S("ha"), S("hai"), S("hau"),
    S("he"), S("hi"), S("hu"), S("i"), S("kai"), S("kau"), S("ke"), S("ko"), S("la"), S("lau"),
    S("le"), S("lei"), S("li"), S("lu"), S("ma"), S("mai"), S("mau"), S("me"), S("mi"), S("mo"),
    S("mu"), S("na"), S("nai"), S("ne"), S("no"), S("nu"), S("o"), S("pa"), S("pe"), S("ra"),
    S("rai"), S("rau"), S("re"), S("ri"), S("ro"), S("ru"), S("ta"), S("tai"), S("tau"), S("te"),
    S("to"), S("tu"), S("u"), S("va"), S("vai"), S("vau"), S("ve"), S("wa"), S("wai"), S("wau"),
    S("we"), S("ya"), S("yo"), S("yu")};
static const ws_syllable island_middles[] = {
    S("ha"), S("he"), S("hi"), S("ka"), S("ke"), S("ko"), S("la"), S("li"), S("lo"), S("ma"),
    S("mi"), S("mu"), S("no"), S("ra"), S("re"), S("ru"), S("ta"), S("wa")};
static const ws_syllable island_ends[] = {
    S("ha"), S("he"), S("hea"), S("hei"), S("hi"), S("hia"), S("hoa"), S("hu"), S("hua"), S("ke"),
    S("kea"), S("ko"), S("koa"), S("ku"), S("la"), S("lai"), S("lani"), S("le"), S("lea"),
    S("lei"), S("li"), S("lo"), S("loa"), S("lu"), S("lua"), S("ma"), S("mai"), S("me"), S("mea"),
    S("mi"), S("mo"), S("moa"), S("mu"), S("mua"), S("na"), S("nai"), S("ne"), S("nea"), S("no"),
    S("noa"), S("noe"), S("nui"), S("pua"), S("ra"), S("rai"), S("re"), S("rei"), S("roa"),
    S("ru"), S("rua"), S("ta"), S("tea"), S("to"), S("toa"), S("tu"), S("va"), S("vai"), S("via"),
    S("wa"), S("wai"), S("wao"), S("wea"), S("yo")};

static const ws_syllable sylvan_starts[] = {
    S("a"), S("ae"), S("ai"), S("bre"), S("bry"), S("ca"), S("cae"), S("ce"), S("cy"), S("dae"),
    S("de"), S("dwy"), S("ei"), S("ela"), S("fae"), S("fe"), S("fi"), S("gae"), S("gla"),
    S("gwe"), S("gwy"), S("hy"), S("i"), S("ia"), S("la"), S("le"), S("li"), S("lly"), S("lo"),
    S("mae"), S("me"), S("mi"), S("mo"), S("my"), S("nae"), S("ne"), S("nia"), S("ny"), S("o"),
    S("rhi"), S("rhy"), S("ro"), S("sae"), S("se"), S("si"), S("sy"), S("ta"), S("tae"), S("te"),
    S("thae"), S("thy"), S("va"), S("vae"), S("vi"), S("we"), S("wy"), S("y"), S("ya")};
static const ws_syllable sylvan_middles[] = {
    S("la"), S("le"), S("li"), S("lle"), S("lo"), S("ma"), S("ndri"), S("ne"), S("ra"), S("re"),
    S("ri"), S("the"), S("thi"), S("va"), S("ve"), S("wy")};
static const ws_syllable sylvan_ends[] = {
    S("dell"), S("dhel"), S("dir"), S("dor"), S("dwen"), S("fael"), S("fyn"), S("las"), S("leth"),
    S("lian"), S("liel"), S("lin"), S("lith"), S("lor"), S("lwen"), S("lwyn"), S("lyn"), S("mir"),
    S("mor"), S("myr"), S("ndor"), S("neth"), S("niel"), S("nion"), S("nna"), S("nor"), S("nwen"),
    S("nwy"), S("nys"), S("ran"), S("rath"), S("reth"), S("rian"), S("riel"), S("ril"), S("rin"),
    S("ros"), S("ryn"), S("sil"), S("thas"), S("thiel"), S("thien"), S("thil"), S("van"),
    S("vara"), S("vel"), S("veth"), S("vyn"), S("wen"), S("weth"), S("wyn"), S("wyth")};

static const ws_syllable harsh_starts[] = {
    S("a"), S("bru"), S("cho"), S("dra"), S("dro"), S("dru"), S("dzu"), S("gha"), S("gho"),
    S("gra"), S("gru"), S("gry"), S("i"), S("ju"), S("kha"), S("kho"), S("khu"), S("khy"),
    S("kla"), S("kra"), S("kro"), S("kru"), S("ky"), S("ny"), S("o"), S("qa"), S("qo"), S("qua"),
    S("ru"), S("sko"), S("skra"), S("tcha"), S("tho"), S("thra"), S("thro"), S("thu"), S("tza"),
    S("tzo"), S("tzu"), S("u"), S("ulu"), S("va"), S("vo"), S("vra"), S("vro"), S("vu"), S("vy"),
    S("xa"), S("xi"), S("xo"), S("xu"), S("xy"), S("y"), S("ya"), S("yo"), S("za"), S("zha"),
    S("zho"), S("zhu"), S("zo"), S("zra"), S("zro"), S("zu"), S("zy")};
static const ws_syllable harsh_middles[] = {
    S("dra"), S("ga"), S("gha"), S("go"), S("gu"), S("ka"), S("ko"), S("lzo"), S("ra"), S("rga"),
    S("ro"), S("ru"), S("tha"), S("va"), S("xa"), S("xo"), S("za"), S("zha"), S("zo")};
static const ws_syllable harsh_ends[] = {
    S("dax"), S("dok"), S("dor"), S("drak"), S("dreth"), S("dun"), S("gath"), S("gax"), S("ghar"),
    S("ghul"), S("gor"), S("goth"), S("grak"), S("grim"), S("gul"), S("kesh"), S("kor"),
    S("krax"), S("kul"), S("lgar"), S("lk"), S("muth"), S("nak"), S("nath"), S("neth"), S("nox"),
    S("nul"), S("rak"), S("rath"), S("rax"), S("rk"), S("rth"), S("ruk"), S("rux"), S("rz"),
    S("thak"), S("thrax"), S("thul"), S("vak"), S("vash"), S("vex"), S("vok"), S("vor"), S("xar"),
    S("xis"), S("xor"), S("xul"), S("zak"), S("zan"), S("zar"), S("zek"), S("zeth"), S("zix"),
    S("zor"), S("zoth"), S("zul"), S("zun")};

static const ws_syllable steppe_starts[] = {
    S("a"), S("be"), S("bla"), S("bra"), S("bre"), S("cha"), S("che"), S("do"), S("dra"),
    S("dre"), S("du"), S("dva"), S("e"), S("ga"), S("gle"), S("go"), S("gra"), S("gro"), S("i"),
    S("ka"), S("ko"), S("kra"), S("kre"), S("kry"), S("la"), S("le"), S("lu"), S("ma"), S("me"),
    S("mi"), S("mla"), S("mo"), S("ne"), S("ni"), S("no"), S("o"), S("pra"), S("pre"), S("ra"),
    S("ro"), S("ru"), S("sa"), S("se"), S("sla"), S("stre"), S("sve"), S("ta"), S("to"), S("tve"),
    S("u"), S("va"), S("ve"), S("vi"), S("vla"), S("vo"), S("vre"), S("vy"), S("ya"), S("ye"),
    S("za"), S("ze"), S("zhe"), S("zhi"), S("zla"), S("zo"), S("zve")};
static const ws_syllable steppe_middles[] = {
    S("be"), S("de"), S("do"), S("la"), S("le"), S("li"), S("lo"), S("mi"), S("ne"), S("no"),
    S("ra"), S("re"), S("ro"), S("sha"), S("ve"), S("vo"), S("zo")};
static const ws_syllable steppe_ends[] = {
    S("bin"), S("bor"), S("bov"), S("chek"), S("dan"), S("dar"), S("dek"), S("din"), S("dna"),
    S("dor"), S("dov"), S("kov"), S("lan"), S("lek"), S("lev"), S("lik"), S("lin"), S("lka"),
    S("lna"), S("lov"), S("lya"), S("min"), S("mir"), S("mov"), S("nets"), S("nev"), S("nik"),
    S("nin"), S("nka"), S("nov"), S("nsk"), S("nya"), S("ran"), S("rev"), S("rik"), S("rka"),
    S("rna"), S("rov"), S("rsk"), S("rya"), S("sha"), S("shev"), S("shin"), S("shka"), S("slav"),
    S("van"), S("vek"), S("ven"), S("ver"), S("vets"), S("vich"), S("vik"), S("vka"), S("vna"),
    S("voy"), S("zar"), S("zhin"), S("zin"), S("zna"), S("zor"), S("zov")};

static const ws_syllable monsoon_starts[] = {
    S("a"), S("ai"), S("bha"), S("bhi"), S("bhu"), S("bra"), S("cha"), S("che"), S("chi"),
    S("da"), S("de"), S("dha"), S("dhru"), S("dri"), S("du"), S("e"), S("gi"), S("go"), S("ha"),
    S("hi"), S("hu"), S("i"), S("ja"), S("je"), S("jyo"), S("ke"), S("ki"), S("kri"), S("la"),
    S("li"), S("lo"), S("ma"), S("me"), S("mi"), S("mri"), S("mu"), S("na"), S("ne"), S("ni"),
    S("pa"), S("pra"), S("pri"), S("ra"), S("re"), S("ri"), S("ro"), S("ru"), S("sa"), S("se"),
    S("shra"), S("sva"), S("ta"), S("te"), S("tri"), S("u"), S("va"), S("vai"), S("ve"), S("vi"),
    S("vra"), S("vya"), S("ya"), S("ye"), S("yo")};
static const ws_syllable monsoon_middles[] = {
    S("bha"), S("dha"), S("dra"), S("ha"), S("ja"), S("ka"), S("la"), S("li"), S("ma"), S("mi"),
    S("ndra"), S("ne"), S("ra"), S("ru"), S("sha"), S("ta"), S("va"), S("vi"), S("ya")};
static const ws_syllable monsoon_ends[] = {
    S("bha"), S("bhu"), S("dar"), S("dev"), S("dha"), S("dhan"), S("dhar"), S("dhi"), S("dra"),
    S("han"), S("hir"), S("ja"), S("jan"), S("jay"), S("jit"), S("ksha"), S("la"), S("lan"),
    S("li"), S("lika"), S("lya"), S("ma"), S("mar"), S("mbha"), S("mi"), S("nath"), S("ndra"),
    S("ni"), S("nil"), S("nir"), S("nja"), S("nta"), S("raj"), S("ram"), S("ran"), S("resh"),
    S("rna"), S("rya"), S("sha"), S("shan"), S("shar"), S("shti"), S("shva"), S("va"), S("van"),
    S("var"), S("vara"), S("vati"), S("vesh"), S("vi"), S("vya"), S("ya"), S("yan"), S("yana"),
    S("yu")};

static const ws_syllable regions_starts[] = {
    S("am"), S("an"), S("bal"), S("bar"), S("bel"), S("bor"), S("bran"), S("bren"), S("bry"),
    S("cael"), S("cal"), S("car"), S("cy"), S("cyr"), S("dal"), S("dar"), S("del"), S("der"),
    S("dor"), S("dov"), S("dray"), S("dun"), S("eld"), S("ev"), S("fal"), S("fen"), S("fer"),
    S("for"), S("fyn"), S("hal"), S("har"), S("hel"), S("hes"), S("hol"), S("hy"), S("jal"),
    S("jan"), S("jor"), S("jun"), S("kel"), S("kes"), S("kir"), S("kor"), S("ky"), S("kyr"),
    S("mal"), S("mar"), S("mel"), S("mor"), S("myr"), S("nar"), S("nev"), S("nol"), S("nor"),
    S("nyr"), S("ol"), S("os"), S("quar"), S("quel"), S("quen"), S("ran"), S("rav"), S("ren"),
    S("ruv"), S("ryn"), S("um"), S("val"), S("var"), S("vel"), S("ver"), S("ves"), S("vey"),
    S("vol"), S("vor"), S("wel"), S("wen"), S("wol"), S("wyn"), S("wyr"), S("yar"), S("yel"),
    S("yor"), S("zan"), S("zar"), S("zel"), S("zor")};
static const ws_syllable regions_ends[] = {
    S("a"), S("ada"), S("ael"), S("ane"), S("ar"), S("ara"), S("ax"), S("by"), S("dan"),
    S("dell"), S("den"), S("dor"), S("dra"), S("en"), S("ena"), S("eon"), S("ere"), S("eth"),
    S("ford"), S("helm"), S("holm"), S("ia"), S("ian"), S("ica"), S("iel"), S("ina"), S("ine"),
    S("ion"), S("ith"), S("ium"), S("ley"), S("lin"), S("low"), S("mar"), S("mere"), S("mir"),
    S("mont"), S("on"), S("or"), S("ora"), S("ore"), S("os"), S("ossa"), S("ova"), S("ric"),
    S("ris"), S("ton"), S("ux"), S("vane"), S("var"), S("ven"), S("wick"), S("wyn"), S("yne"),
    S("ys")};

// clang-format on

static const ws_name_style styles[] = {STYLE(classical), STYLE(desert), STYLE(northern),
                                       STYLE(island),    STYLE(sylvan), STYLE(harsh),
                                       STYLE(steppe),    STYLE(monsoon)};

static const char *const region_kinds[] = {
    "Arc",     "Belt",     "Bight", "Bounds",  "Chain",  "Cloud", "Cluster", "Corridor",
    "Cradle",  "Crossing", "Crown", "Deep",    "Divide", "Downs", "Drift",   "Fields",
    "Fringe",  "Frontier", "Haven", "Heights", "Hollow", "March", "Mists",   "Narrows",
    "Quarter", "Reach",    "Rift",  "Run",     "Shoals", "Spur",  "Straits", "Vale",
    "Veil",    "Verge",    "Void",  "Wake",    "Wastes", "Wilds"};

const ws_name_tables ws_builtin_names = {
    styles,
    WS_COUNT(styles),
    {"regions", LIST(regions_starts), {NULL, 0}, LIST(regions_ends)},
    region_kinds,
    WS_COUNT(region_kinds)};
