// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var l=Object.defineProperty;var m=Object.getOwnPropertyDescriptor;var v=Object.getOwnPropertyNames;var S=Object.prototype.hasOwnProperty;var p=(t,a)=>{for(var n in a)l(t,n,{get:a[n],enumerable:!0})},b=(t,a,n,s)=>{if(a&&typeof a=="object"||typeof a=="function")for(let r of v(a))!S.call(t,r)&&r!==n&&l(t,r,{get:()=>a[r],enumerable:!(s=m(a,
r))||s.enumerable});return t};var w=t=>b(l({},"__esModule",{value:!0}),t);var O={};p(O,{unions:()=>K,validate:()=>I,wordings:()=>j});module.exports=w(O);var f=t=>_(t)?`.${t}`:`[${JSON.stringify(t)}]`,_=t=>x(t)===!1&&/^[a-zA-Z_$][a-zA-Z_$0-9]*$/g.test(t),x=t=>A.has(t),A=new Set(["break","case","catch","class","const","continue","debugger","default","de\
lete","do","else","enum","export","extends","false","finally","for","function","if","import","in","instanceof","new","null","return","super","switch","this","throw","true","try","typeof","var","void",
"while","with"]);var h=t=>{let a=n=>{if(t.length===0)return!0;let s=t[t.length-1].path;return n.length>s.length||s.substring(0,n.length)!==n};return(n,s)=>(n&&a(s.path)&&(s.value===void 0&&(s.description??=["The value\
 at this path is `undefined`.","",`Please fill the \`${s.expected}\` typed value next time.`].join(`
`)),t.push(s)),!1)};var u=t=>Object.assign(t,{"~standard":{version:1,vendor:"typia",validate:a=>{let n=t(a);return n.success?{value:n.data}:{issues:n.errors.map(s=>({message:`expected ${s.expected}, got ${s.value}`,path:N(
s.path)}))}}}}),i;(function(t){t[t.Start=0]="Start",t[t.Property=1]="Property",t[t.StringKey=2]="StringKey",t[t.NumberKey=3]="NumberKey"})(i||(i={}));var N=t=>{if(!t.startsWith("$input"))throw new Error(
`Invalid path: ${JSON.stringify(t)}`);let a=[],n="",s=i.Start,r=5;for(;r<t.length-1;){r++;let e=t[r];if(s===i.Property?e==="."||e==="["?(a.push({key:n}),s=i.Start):r===t.length-1?(n+=e,a.push({key:n}),
r++,s=i.Start):n+=e:s===i.StringKey?e==='"'?(a.push({key:JSON.parse(n+e)}),r+=2,s=i.Start):e==="\\"?(n+=t[r],r++,n+=t[r]):n+=e:s===i.NumberKey&&(e==="]"?(a.push({key:Number.parseInt(n)}),r++,s=i.Start):
n+=e),s===i.Start&&r<t.length-1){let d=t[r];if(n="",d==="[")t[r+1]==='"'?(s=i.StringKey,r++,n='"'):s=i.NumberKey;else if(d===".")s=i.Property;else throw new Error("Unreachable: pointer points invalid \
character")}}if(s!==i.Start)throw new Error(`Failed to parse path: ${JSON.stringify(t)}`);return a};var R=(t,a)=>{for(let n in t)if(!a.has(n))return!1;return!0},E=new Set(["type","version","id","createdAt","delegationDepth","seedLength","cwd","parentSession","origin","agentPreset"]),I=(()=>{let t=(e,d=!0)=>e.
type==="session"&&e.version===0&&typeof e.id=="string"&&typeof e.createdAt=="number"&&Number.isInteger(e.createdAt)&&e.createdAt>=0&&e.createdAt<=9007199254740991&&typeof e.delegationDepth=="number"&&
Number.isInteger(e.delegationDepth)&&e.delegationDepth>=0&&e.delegationDepth<=9007199254740991&&(e.seedLength===void 0||typeof e.seedLength=="number"&&Number.isInteger(e.seedLength)&&e.seedLength>=0&&
e.seedLength<=9007199254740991)&&(e.cwd===void 0||typeof e.cwd=="string")&&(e.parentSession===void 0||typeof e.parentSession=="string")&&(e.origin===void 0||e.origin==="subagent")&&(e.agentPreset===void 0||
typeof e.agentPreset=="string")&&R(e,E),a=(e,d,o=!0)=>[e.type==="session"||r(o,{path:d+".type",expected:'"session"',value:e.type}),e.version===0||r(o,{path:d+".version",expected:"0",value:e.version}),
typeof e.id=="string"||r(o,{path:d+".id",expected:"string",value:e.id}),typeof e.createdAt=="number"&&(Number.isInteger(e.createdAt)&&e.createdAt>=0&&e.createdAt<=9007199254740991||r(o,{path:d+".creat\
edAt",expected:"number & Rule0",value:e.createdAt}))||r(o,{path:d+".createdAt",expected:"(number & Rule0)",value:e.createdAt}),typeof e.delegationDepth=="number"&&(Number.isInteger(e.delegationDepth)&&
e.delegationDepth>=0&&e.delegationDepth<=9007199254740991||r(o,{path:d+".delegationDepth",expected:"number & Rule0",value:e.delegationDepth}))||r(o,{path:d+".delegationDepth",expected:"(number & Rule0\
)",value:e.delegationDepth}),e.seedLength===void 0||typeof e.seedLength=="number"&&(Number.isInteger(e.seedLength)&&e.seedLength>=0&&e.seedLength<=9007199254740991||r(o,{path:d+".seedLength",expected:"\
number & Rule0",value:e.seedLength}))||r(o,{path:d+".seedLength",expected:"((number & Rule0) | undefined)",value:e.seedLength}),e.cwd===void 0||typeof e.cwd=="string"||r(o,{path:d+".cwd",expected:"(st\
ring | undefined)",value:e.cwd}),e.parentSession===void 0||typeof e.parentSession=="string"||r(o,{path:d+".parentSession",expected:"(string | undefined)",value:e.parentSession}),e.origin===void 0||e.origin===
"subagent"||r(o,{path:d+".origin",expected:'("subagent" | undefined)',value:e.origin}),e.agentPreset===void 0||typeof e.agentPreset=="string"||r(o,{path:d+".agentPreset",expected:"(string | undefined)",
value:e.agentPreset}),Object.keys(e).length===5||o===!1||Object.keys(e).map(c=>{if(["type","version","id","createdAt","delegationDepth","seedLength","cwd","parentSession","origin","agentPreset"].some(
y=>c===y))return!0;let g=e[c];return g===void 0?!0:r(o,{path:d+f(c),expected:"undefined",value:g,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property \
next time."].join(`
`)})}).every(c=>c)].every(c=>c),n=(e,d=!0)=>typeof e=="object"&&e!==null&&t(e,!0),s,r;return u(e=>{if(n(e)===!1){s=[],r=h(s),((o,c,g=!0)=>(typeof o=="object"&&o!==null||r(!0,{path:c+"",expected:"DshV0\
Header",value:o}))&&a(o,c+"",!0)||r(!0,{path:c+"",expected:"DshV0Header",value:o}))(e,"$input",!0);let d=s.length===0;return d?{success:d,data:e}:{success:d,errors:s,data:e}}return{success:!0,data:e}})})(),
K={},j={Rule0:"a safe integer (at least 0)"};
