# name: [spellings, dimension, size]. Units of one dimension convert: 2 hours is 120 minutes.
units:
  percent: ["%, percent, per cent, pct"]
  percentage point: ["percentage point*, percent point*, point*, pp, pts", points, 1]
  basis point: ["basis point*, bps", points, 0.01]
  dollar: ["$, dollar*, usd, buck*, us dollar*", dollars, 1]
  cent: ["cent*, ¢", dollars, 0.01]
  penny: ["p, pence, penny", pounds, 0.01]
  euro: ["€, euro*, eur"]
  pound: ["£, pound*, gbp, quid", pounds, 1]
  lb: ["lb, lbs", imperial mass, 16]
  yen: ["¥, yen, jpy, yuan"]
  rupee: ["₹, rupee*, inr"]
  nanosecond: ["nanosecond*, ns", time, 0.000000001]
  microsecond: ["microsecond*, µs, μs", time, 0.000001]
  millisecond: ["millisecond*, ms", time, 0.001]
  second: ["second*, sec, secs, s", time, 1]
  minute: ["minute*, min, mins", time, 60]
  hour: ["hour*, hr, hrs, h", time, 3600]
  day: ["day*", time, 86400]
  business day: ["business day*, working day*, work day*, workday*, business - day*, working - day*"]
  night: ["night*", time, 86400]
  week: ["week*, wk, wks", time, 604800]
  fortnight: ["fortnight*", time, 1209600]
  month: ["month*, mo", calendar, 1]
  quarter: ["quarter*"]
  year: ["year*, yr, yrs, annum", calendar, 12]
  decade: ["decade*", calendar, 120]
  century: ["century, centuries", calendar, 1200]
  nanometre: ["nanometre*, nanometer*, nm", length, 0.000000001]
  millimetre: ["millimetre*, millimeter*, mm", length, 0.001]
  centimetre: ["centimetre*, centimeter*, cm", length, 0.01]
  metre: ["metre*, meter*, m", length, 1]
  kilometre: ["kilometre*, kilometer*, km, kms", length, 1000]
  inch: ["inch*", imperial length, 1]
  foot: ["foot, feet, ft", imperial length, 12]
  yard: ["yard*, yd", imperial length, 36]
  mile: ["mile*, mi", imperial length, 63360]
  mph: ["mph, mi / h, miles per hour, miles an hour"]
  km/h: ["kph, km / h, kilometres per hour, kilometers per hour, kilometres an hour, kilometers an hour"]
  knot: ["knot*"]
  acre: ["acre*"]
  hectare: ["hectare*, ha"]
  square metre: ["square metre*, square meter*, sq m, m ², m2, m ^ 2"]
  square kilometre: ["square kilometre*, square kilometer*, sq km, km ², km2, km ^ 2"]
  square foot: ["square foot, square feet, sq ft, ft ²"]
  square mile: ["square mile*, sq mi"]
  cubic metre: ["cubic metre*, cubic meter*, m ³, m3"]
  microgram: ["microgram*, mcg, µg, μg", mass, 0.000001]
  milligram: ["milligram*, mg", mass, 0.001]
  gram: ["gram*, gramme*, g", mass, 1]
  kilogram: ["kilogram*, kilo*, kg", mass, 1000]
  tonne: ["tonne*, ton*, metric ton*", mass, 1000000]
  ounce: ["ounce*, oz", imperial mass, 1]
  decilitre: ["decilitre*, deciliter*, dl", volume, 0.1]
  millilitre: ["millilitre*, milliliter*, ml", volume, 0.001]
  litre: ["litre*, liter*, l", volume, 1]
  gallon: ["gallon*, gal"]
  pint: ["pint*"]
  quart: ["quart*"]
  cup: ["cup*"]
  teaspoon: ["teaspoon*, tsp"]
  tablespoon: ["tablespoon*, tbsp"]
  degree: ["°, degree*"]
  degree Celsius: ["° c, ℃, degree* celsius, degree* c, celsius, degree* centigrade"]
  degree Fahrenheit: ["° f, ℉, degree* fahrenheit, degree* f, fahrenheit"]
  bit: ["bit*"]
  byte: ["byte*"]
  kilobyte: ["kilobyte*, kb, kib"]
  megabyte: ["megabyte*, mb, mib, megs"]
  gigabyte: ["gigabyte*, gb, gib, gigs"]
  terabyte: ["terabyte*, tb, tib"]
  petabyte: ["petabyte*, pb"]
  Mbps: ["mbps, megabit*"]
  Gbps: ["gbps, gigabit*"]
  watt: ["watt*, w", power, 1]
  kilowatt: ["kilowatt*, kw", power, 1000]
  megawatt: ["megawatt*, mw", power, 1000000]
  gigawatt: ["gigawatt*, gw", power, 1000000000]
  kilowatt-hour: ["kwh, kilowatt hour*, kilowatt - hour*", energy, 1]
  megawatt-hour: ["mwh, megawatt hour*, megawatt - hour*", energy, 1000]
  gigawatt-hour: ["gwh, gigawatt hour*, gigawatt - hour*", energy, 1000000]
  volt: ["volt*, v"]
  amp: ["amp*, ampere*"]
  hertz: ["hertz, hz", frequency, 1]
  kilohertz: ["kilohertz, khz", frequency, 1000]
  megahertz: ["megahertz, mhz", frequency, 1000000]
  gigahertz: ["gigahertz, ghz", frequency, 1000000000]
  calorie: ["calorie*, kcal"]
  decibel: ["decibel*, db"]
  ppm: ["ppm, parts per million"]
  ppb: ["ppb, parts per billion"]
  psi: ["psi"]
  times: ["times, x, ×, fold"]

# One spelling that can mean the other unit.
overlaps:
  - [pound, lb]
  - [degree, degree Celsius]
  - [degree, degree Fahrenheit]
  - [day, night]
  - [second, decade of]

# What stands before a figure, or after it, to say that it is not exact.
bounds:
  about:
    before: >-
      about, around, approximately, roughly, approx, circa, c ., ca ., ~, ≈, estimated, estimated at, close to,
      near, something like, somewhere around, on the order of, in the region of, maybe, perhaps,
      give or take, ballpark, some, somewhere near, round about, in the order of, just about
    after: or so, give or take, ish, odd, or thereabouts, more or less, roughly, approximately, near enough
  nearly:
    before: >-
      nearly, almost, just under, just shy of, not quite, a little under, just short of, slightly under,
      getting on for, best part of, close on, shy of, a shade under, a bit under
    after: or nearly, or almost
  over:
    before: >-
      over, over the age of, more than, above, at least, upwards of, upward of, in excess of, exceed, exceeds, exceeded, exceeding, north of,
      no fewer than, no less than, not less than, minimum of, greater than, higher than, longer than,
      older than, tops, topped, topping, surpass, surpasses, surpassed, past, beyond, better than, >, ≥
    after: or more, - plus, +, or older, or above, or higher, or over, and over, and up, and older, or longer, and above, minimum, at least
  under:
    before: >-
      under, under the age of, not even, less than, fewer than, below, at most, up to, no more than, not more than, maximum of,
      as many as, as much as, as high as, as long as, lower than, shorter than, younger than, within,
      inside, no longer than, capped at, limit of, cap of, <, ≤
    after: at best, or less, or fewer, or under, or below, or younger, and under, at most, max, maximum, tops
