const list = (text: string): string[] => text.split(/\s*,\s*/);

const PASSWORD =
  list(`密码, 密碼, 口令, パスワード, パスフレーズ, パスコード, 暗証番号, 合言葉, 비밀번호, 비밀 번호, 패스워드, 암호, 비번,
  wachtwoord, paswoord, toegangscode, passwort, zugangscode, kennwort, mot de passe, mdp, contraseña, contrasena, contrasenya, senha, palavra-passe, parola,
  parolă, пароль, паролем, парола, лозинка, hasło, haslo, heslo, jelszó, lozinka, geslo, lösenord, passord, adgangskode,
  kodeord, salasana, şifre, sifre, κωδικός, mật khẩu, kata sandi, kata laluan, รหัสผ่าน, पासवर्ड, كلمة المرور, كلمة السر,
  رمز عبور, סיסמה, סיסמא`);

const KEY =
  list(`密钥, 密鑰, 密匙, 秘钥, 私钥, 金鑰, 令牌, 權杖, 凭证, 凭据, 授权码, キー, トークン, シークレット, 秘密鍵, 認証情報, api키,
  인증키, 비밀키, 토큰, 시크릿, sleutel, geheim, schlüssel, clé, clef, jeton, clave, chave, segredo, chiave, ключ, токен,
  секрет, klucz, klíč, nyckel, anahtar, anahtarı, khóa, kunci, مفتاح`).concat(' 키');

/** The search for keywords folds the case of ASCII letters only. */
function spellings(word: string): string[] {
  const cases = [word, word.charAt(0).toUpperCase() + word.slice(1), word.toUpperCase()];
  return cases.map((each) => each.replace(/[A-Z]/g, (letter) => letter.toLowerCase()));
}

/** The words for a password and for a key in languages other than English, as keywords. */
export const LABEL_WORDS: ReadonlyMap<string, 'password' | 'token'> = new Map([
  ...PASSWORD.flatMap(spellings).map((word) => [word, 'password'] as const),
  ...KEY.flatMap(spellings).map((word) => [word, 'token'] as const),
]);

/** Before a word for a key, these make it public or an ordinary identifier. */
export const HARMLESS_KEY =
  /(?:公開|公开|共有|主|外部|キャッシュ|缓存|공개|기본|캐시|publieke|openbare|öffentlicher?|primär|cache|palabra|palavra|parola|mot|публичный|открытый|первичный)[ -]?$/i;
